extension Bench {
  /// Launches onto Products › a product › a search, which was reached by its keys.
  func launch() throws -> [Row] {
    let sample: Catalog = try catalog()
    let command: Command = crumbs()
    let first = try Program(command, until: \.isRoot)
    try first.press(Key.enter) { $0.isList(at: 0, of: sample) }
    try first.press(Key.enter) { $0.isDetail(of: sample.products[0]) }
    let query: String = sample.products[0].category ?? ""
    // Show similar starts on the next product of the category.
    let answer = Answer(count: try crumbsAnswer(to: query, in: sample).count, best: sample.products[1].title)
    let isRestored: Program.Expectation = { $0.isSearch(for: query, showing: answer, of: sample.count) }
    try first.press("s", until: isRestored)
    try first.quit()
    let figures: Figures = try launches(
      of: (command, isRestored), beside: (baseline(on: sample), { $0.isList(at: 0, of: sample) }))
    return [Row("Launch, three screens restored", figures, .milliseconds, beside: "C")]
  }

  /// The median times from the spawn to the expected frame.
  func launches(of ours: (Command, Program.Expectation), beside theirs: (Command, Program.Expectation))
    throws -> Figures
  {
    func time(_ command: Command, _ expected: Program.Expectation) throws -> Double {
      let program = try Program(command, until: expected)
      try program.quit()
      rest(milliseconds: 10)
      return program.launchTime
    }
    var samples = Samples()
    for _ in 0..<41 { try samples.add(crumbs: time(ours.0, ours.1), baseline: time(theirs.0, theirs.1)) }
    return samples.medians
  }
}
