import Foundation

/// Some rows of the table, and the words that select them with `--only`.
struct Measure {
  let words: [String]
  let run: () throws -> [Row]
}

extension Bench {
  var measures: [Measure] {
    let name: String = "100,000 products"
    return [
      Measure(words: ["launch"], run: launch),
      Measure(words: ["down", "bytes"], run: down),
      Measure(words: ["enter", "esc"], run: enterAndEscape),
      Measure(words: ["sheet", "tab"], run: sheetAndTab),
      Measure(words: ["sheet", "library"], run: ownSheets),
      Measure(words: ["text", "library"], run: longText),
      Measure(words: ["marks"], run: manyMarks),
      Measure(words: ["idle"], run: idle),
      Measure(words: ["memory"], run: memory),
      Measure(words: ["memory", "library"], run: sheetGrowth),
      Measure(words: ["depth", "push", "pop"], run: deepPushAndPop),
      Measure(words: ["depth", "launch"], run: deepLaunch),
      Measure(words: ["depth", "path"], run: pathBesideExport),
      Measure(words: ["down"], run: downInLongList),
      Measure(words: ["search"]) {
        try self.search(in: self.catalog(of: 100_000), named: name, target: .ratio(0.3))
      },
      Measure(words: ["filter", "order"], run: filterAndOrder),
      Measure(words: ["loading"]) {
        try self.loading(self.catalog(of: 100_000), named: name, targets: (.ratio(1), .ratio(2)))
      },
      Measure(words: ["loading"], run: loadingMillion),
    ]
  }

  /// The measures of a real file, which have no targets because its size is not fixed.
  func measures(of file: String) throws -> [Measure] {
    let real: Catalog = try catalog(in: file)
    let name: String = URL(filePath: file).lastPathComponent
    return [
      Measure(words: ["catalog", "loading"]) { try self.loading(real, named: name, targets: (nil, nil)) },
      Measure(words: ["catalog", "down"]) {
        let descent = try Descent(
          (self.list(of: real), real), beside: (self.baselineList(of: real), real))
        return [Row("Down in \(name)", descent.times.medians, .milliseconds, beside: "C", target: nil)]
      },
      Measure(words: ["catalog", "search"]) { try self.search(in: real, named: name, target: nil) },
    ]
  }
}
