extension Bench {
  func down() throws -> [Row] {
    let sample: Catalog = try catalog()
    let (ours, theirs): (Program, Program) = (try list(of: sample), try baselineList(of: sample))
    let descent = try Descent((ours, sample), beside: (theirs, sample))
    guard ours.screen.rows[..<(Screen.height - 1)] == theirs.screen.rows[..<(Screen.height - 1)] else {
      throw Failure("baseline.c no longer draws what crumbs draws:\n\(ours.screen)\n\(theirs.screen)")
    }
    return [
      Row("Down to repaint", descent.times.medians, .milliseconds, beside: "C"),
      Row("Bytes for one Down, in view", descent.bytesInView.medians, .bytes, beside: "C"),
      Row(
        "Bytes for one Down, scrolling", descent.bytesScrolling.medians, .bytes, beside: "C"),
    ]
  }

  func downInLongList() throws -> [Row] {
    let (long, short): (Catalog, Catalog) = (try catalog(of: 1_000_000), try catalog(of: 1000))
    let times: Figures = try Descent((list(of: long), long), beside: (list(of: short), short)).times.medians
    return [Row("Down in 1,000,000 products", times, .milliseconds, beside: "1,000")]
  }
}
