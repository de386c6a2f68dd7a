// Keys whose cost could grow with what is off the screen, each at a usual size and at ten times that.
extension Bench {
  func filledFields() throws -> [Row] {
    func key(among count: Int) throws -> Double {
      let program = try Program(app(showing: "fields").adding(String(count))) {
        $0.showsAnywhere("Letters: 0.")
      }
      for filled in stride(from: 50, through: count, by: 50) {
        try program.press(String(repeating: "x\t", count: 50)) { $0.showsAnywhere("Letters: \(filled).") }
      }
      program.settle(for: 200)
      return try (1...31).map { typed in
        try program.time("y") { $0.showsAnywhere("Letters: \(count + typed).") }
      }.median
    }
    let times = Figures(crumbs: try key(among: 1000), baseline: try key(among: 100))
    return [Row("A key among 1,000 filled fields", times, .milliseconds, beside: "100")]
  }

  func ticks() throws -> [Row] {
    func space(among count: Int) throws -> Double {
      let program = try Program(app(showing: "ticks").adding(String(count))) {
        $0.showsAnywhere("Ticked: 0.")
      }
      try program.press("*") { $0.showsAnywhere("Ticked: \(count).") }
      program.settle(for: 1000)
      return try (1...21).map { press in
        try program.time(" ", pause: 100) { $0.showsAnywhere("Ticked: \(count - press % 2).") }
      }.median
    }
    let times = Figures(crumbs: try space(among: 100_000), baseline: try space(among: 10_000))
    return [Row("Space after `*` in 100,000 rows", times, .milliseconds, beside: "10,000")]
  }

  func promptAmongBrands() throws -> [Row] {
    func firstLetter(among count: Int) throws -> Double {
      let file: String = try write(["id,name,brand"] + (0..<count).map { "\($0),Item \($0),Zest \($0)" })
      return try (0..<7).map { _ in
        let program = try Program(crumbs(on: file)) { $0.showsAnywhere("Brands") }
        try program.time(":", pause: 200) { $0.showsAnywhere("tab complete") }
        return try program.time("z") { $0.showsAnywhere("brand/Zest") }
      }.median
    }
    let times = Figures(crumbs: try firstLetter(among: 100_000), baseline: try firstLetter(among: 10_000))
    return [Row("The first letter at `:`, with 100,000 brands", times, .milliseconds, beside: "10,000")]
  }
}
