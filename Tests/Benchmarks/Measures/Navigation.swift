extension Bench {
  /// Opens and leaves one product after another.
  func enterAndEscape() throws -> [Row] {
    let sample: Catalog = try catalog()
    let (ours, theirs): (Program, Program) = (try list(of: sample), try baselineList(of: sample))
    var (enter, escape, kittyEscape): (Samples, Samples, Samples) = (Samples(), Samples(), Samples())
    for index: Int in 1...61 {
      let isList: Program.Expectation = { $0.isList(at: index, of: sample) }
      let isDetail: Program.Expectation = { $0.isDetail(of: sample.products[index]) }
      for program: Program in [ours, theirs] { try program.time(Key.down, until: isList) }
      try enter.add(
        crumbs: ours.time(Key.enter, until: isDetail), baseline: theirs.time(Key.enter, until: isDetail))
      let leaving: Double = try ours.time(Key.escape, until: isList)
      let theirLeaving: Double = try theirs.time(Key.escape, until: isList)
      escape.add(crumbs: leaving, baseline: theirLeaving)
      try ours.time(Key.enter, until: isDetail)
      try kittyEscape.add(crumbs: ours.time(Key.kittyEscape, until: isList), baseline: theirLeaving)
    }
    return [
      Row("Enter to repaint", enter.medians, .milliseconds, beside: "C"),
      Row("Esc to repaint", escape.medians, .milliseconds, beside: "C"),
      Row(
        "Esc, with the kitty protocol", kittyEscape.medians, .milliseconds, beside: "C"),
    ]
  }

  /// Opens the stack panel over the list, and then goes between that list and a product in a second tab.
  func sheetAndTab() throws -> [Row] {
    let sample: Catalog = try catalog()
    let (ours, theirs): (Program, Program) = (try list(of: sample), try baselineList(of: sample))
    let isList: Program.Expectation = { $0.isList(at: 0, of: sample) }
    func theirEnter() throws -> Double {
      let time: Double = try theirs.time(Key.enter) { $0.isDetail(of: sample.products[0]) }
      try theirs.time(Key.back, until: isList)
      return time
    }
    var (sheet, toList, toProduct): (Samples, Samples, Samples) = (Samples(), Samples(), Samples())
    for _ in 0..<61 {
      try sheet.add(crumbs: ours.time("b", until: \.isStackPanel), baseline: theirEnter())
      try ours.time(Key.kittyEscape, until: isList)
    }
    try ours.press("t" + Key.enter) { $0.isTab(2, hinting: "s similar") }
    for _ in 0..<61 {
      let there: Double = try ours.time("1") { $0.isTab(1, hinting: "o order") }
      let back: Double = try ours.time("2") { $0.isTab(2, hinting: "s similar") }
      let theirs: Double = try theirEnter()
      toList.add(crumbs: there, baseline: theirs)
      toProduct.add(crumbs: back, baseline: theirs)
    }
    return [
      Row("Opening a sheet", sheet.medians, .milliseconds, beside: "C's Enter"),
      Row(
        "Switching tab, to a product", toProduct.medians, .milliseconds, beside: "C's Enter"),
      Row("Switching tab, to a list", toList.medians, .milliseconds, beside: "C's Enter"),
    ]
  }
}
