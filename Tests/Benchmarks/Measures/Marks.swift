import Foundation

extension Bench {
  func manyMarks() throws -> [Row] {
    let (many, few): (Program, Program) = (try launch(withMarks: 10_000), try launch(withMarks: 1_000))
    func listPlaces(in program: Program) throws -> Double {
      let time: Double = try program.time("'") { $0.showsAnywhere("Mark 1 ") }
      try program.time(Key.kittyEscape, until: \.isRoot)
      return time
    }
    var times = Samples()
    for _ in 0..<5 { try times.add(crumbs: listPlaces(in: many), baseline: listPlaces(in: few)) }
    return [Row("Listing 10,000 marks", times.medians, .milliseconds, beside: "1,000")]
  }

  private func launch(withMarks count: Int) throws -> Program {
    let state: String = newPath("json")
    let places: [[String: Any]] = (1...count).map { number in
      let stack: String =
        #"{"version":2,"path":["Swift.Int","\#(number)"],"screens":[{"title":"Mark \#(number)"}]}"#
      return ["id": "\(number)", "isMarked": true, "time": 0, "state": stack]
    }
    try JSONSerialization.data(withJSONObject: ["version": 1, "places": places])
      .write(to: URL(filePath: state + ".places"))
    return try Program(crumbs(state: state), until: \.isRoot)
  }
}
