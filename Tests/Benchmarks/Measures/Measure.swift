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
      Measure(words: ["fields", "library"], run: filledFields),
      Measure(words: ["ticks", "library"], run: ticks),
      Measure(words: ["prompt"], run: promptAmongBrands),
      Measure(words: ["marks"], run: manyMarks),
      Measure(words: ["idle"], run: idle),
      Measure(words: ["memory"], run: memory),
      Measure(words: ["memory", "library"], run: sheetGrowth),
      Measure(words: ["depth", "push", "pop"], run: deepPushAndPop),
      Measure(words: ["depth", "launch"], run: deepLaunch),
      Measure(words: ["depth", "path"], run: pathBesideExport),
      Measure(words: ["down"], run: downInLongList),
      Measure(words: ["search"]) {
        try self.search(in: self.catalog(of: 100_000), named: name)
      },
      Measure(words: ["filter", "order"], run: filterAndOrder),
      Measure(words: ["loading"]) {
        try self.loading(self.catalog(of: 100_000), named: name)
      },
      Measure(words: ["loading"], run: loadingMillion),
    ]
  }

  /// The measures of a real file.
  func measures(of file: String) throws -> [Measure] {
    let real: Catalog = try catalog(in: file)
    let name: String = URL(filePath: file).lastPathComponent
    return [
      Measure(words: ["catalog", "loading"]) { try self.loading(real, named: name) },
      Measure(words: ["catalog", "down"]) {
        let descent = try Descent(
          (self.list(of: real), real), beside: (self.baselineList(of: real), real))
        return [Row("Down in \(name)", descent.times.medians, .milliseconds, beside: "C")]
      },
      Measure(words: ["catalog", "search"]) { try self.search(in: real, named: name) },
    ]
  }
}
