extension Bench {
  /// Types at the end and at the start of a megabyte of text, and gives the slower.
  func longText() throws -> [Row] {
    try [("editor", "A key in a 1 MB editor"), ("field", "A key in a 1 MB field")].map { screen, name in
      let start: Int = 43_700 * 25
      let program = try Program(app(showing: screen)) { $0.showsAnywhere("Bytes: \(start)") }
      let times: [Double] = try (1...61).map { count in
        // The second half is typed at the start of the text.
        let move: String = count == 31 ? Key.home : ""
        return try program.time(move + "x") { $0.showsAnywhere("Bytes: \(start + count)") }
      }
      return Row(
        name, max(Array(times[..<30]).median, Array(times[30...]).median), .milliseconds)
    }
  }

  /// Opens sheets 16 deep, and closes them again.
  func ownSheets() throws -> [Row] {
    func isSheet(_ depth: Int) -> Program.Expectation { { $0.showsAnywhere("▸ Row 0 of sheet \(depth).") } }
    let program = try Program(app(showing: "sheets"), until: isSheet(0))
    var times: [Int: [Double]] = [:]
    for _ in 0..<11 {
      for depth: Int in 1...16 {
        times[depth, default: []].append(try program.time(Key.enter) { $0.showsAnywhere("sheet \(depth).") })
      }
      try program.press(String(repeating: Key.back, count: 16)) { !$0.showsAnywhere("┌") && isSheet(0)($0) }
    }
    return [
      Row("Opening an app's own sheet", times[1, default: []].median, .milliseconds),
      Row("Opening the 16th nested sheet", times[16, default: []].median, .milliseconds),
    ]
  }

  func sheetGrowth() throws -> [Row] {
    let program = try Program(app(showing: "stack")) { $0.showsAnywhere("Open") }
    func peak(afterSheets count: Int) throws -> Double {
      for _ in 0..<count {
        try program.press(Key.enter) { $0.showsAnywhere("Link 0") }
        try program.press(Key.back) { !$0.showsAnywhere("Link 0") }
      }
      return try program.peakMemory()
    }
    let warm: Double = try peak(afterSheets: 500)
    return [
      Row("Growth over 10,000 sheets", try peak(afterSheets: 10_000) - warm, .megabytes)
    ]
  }
}

extension Screen {
  func showsAnywhere(_ text: String) -> Bool { rows.indices.contains { shows(text, on: $0) } }
}
