extension Bench {
  /// A key of a query, and what each program should show for it.
  private struct Step {
    let typed: String
    let ours: Answer
    let theirs: Answer
  }

  /// Types queries a letter at a time into both programs.
  func search(in catalog: Catalog, named name: String) throws -> [Row] {
    let finder: Command = try fzf(on: catalog)
    let scripts: [[Step]] = try scripts(for: catalog, finder: finder)
    let all = Answer(count: catalog.count, best: catalog.products[0].title)
    let start = Step(typed: "", ours: all, theirs: all)
    func inCrumbs(_ step: Step) -> Program.Expectation {
      { $0.isSearch(for: step.typed, showing: step.ours, of: catalog.count) }
    }
    func inFzf(_ step: Step) -> Program.Expectation {
      { $0.isFinder(for: step.typed, showing: step.theirs, of: catalog.count) }
    }
    var keys = Samples()
    var firstKeys = Samples()
    // Each round has new processes, with empty caches.
    for _ in 0..<3 {
      let ours = try Program(
        crumbs(on: catalog.path).adding("crumbs://search"), until: inCrumbs(start))
      let theirs = try Program(finder, until: inFzf(start))
      theirs.settle(for: 200)
      for script: [Step] in scripts {
        for (last, step): (Step, Step) in zip([start] + script, script) {
          let key = String(step.typed.suffix(1))
          // When a key changes neither count nor best row, fzf's echo cannot be told from its result.
          guard step.theirs != last.theirs else {
            try ours.press(key, until: inCrumbs(step))
            try theirs.press(key, until: inFzf(step))
            theirs.settle(for: 40)
            continue
          }
          let our: Double = try ours.time(key, pause: 30, until: inCrumbs(step))
          let their: Double = try theirs.time(key, pause: 30, until: inFzf(step))
          keys.add(crumbs: our, baseline: their)
          if last.typed.isEmpty { firstKeys.add(crumbs: our, baseline: their) }
        }
        try ours.press(Key.clearField) { $0.shows(" \(catalog.count) of ", on: 2) }
        try theirs.press(Key.clearField, until: inFzf(start))
        theirs.settle(for: 40)
      }
    }
    return [
      Row(
        "Search in \(name), key to final results", keys.medians, .milliseconds, beside: "fzf"),
      Row(
        "Search in \(name), first letters only", firstKeys.medians, .milliseconds, beside: "fzf"),
    ]
  }

  func crumbsAnswer(to query: String, in catalog: Catalog) throws -> Answer {
    let lines: [String] = try crumbs(on: catalog.path).adding("search", query).lines()
    guard let title: Substring = lines.first?.split(separator: "\t").dropFirst().first else {
      throw Failure("crumbs finds nothing for “\(query)”, which is in the catalogue.")
    }
    return Answer(count: lines.count, best: String(title))
  }

  /// The programs rank differently, so each one's batch mode says what its screen should show.
  private func scripts(for catalog: Catalog, finder: Command) throws -> [[Step]] {
    let counter: ((String) -> Int)? = catalog.plainCounter()
    let queries: [String] = catalog.queries(limit: 5)
    guard !queries.isEmpty else { throw Failure("No title has an ASCII word to search for.") }
    return try queries.map { (query: String) -> [Step] in
      try query.indices.map { (end: String.Index) -> Step in
        let typed = String(query[...end])
        let ours: Answer = try crumbsAnswer(to: typed, in: catalog)
        let lines: [String] = try finder.adding("--filter", typed).lines()
        if let count: Int = counter?(typed), count != ours.count || count != lines.count {
          throw Failure(
            "“\(typed)” has \(count) matches, but crumbs finds \(ours.count) and fzf \(lines.count).")
        }
        return Step(typed: typed, ours: ours, theirs: Answer(count: lines.count, best: lines.first ?? ""))
      }
    }
  }
}
