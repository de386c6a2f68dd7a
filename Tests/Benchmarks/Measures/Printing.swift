import Foundation

extension Bench {
  /// Prints a deep stack of each kind of screen.
  func pathBesideExport() throws -> [Row] {
    let ids: [String] = try crumbs().adding("search").lines().map { String($0.prefix { $0 != "\t" }) }
    let kinds: [String: (Int) -> String] = [
      "Swift.Int": { "\($0)" },
      "Swift.String": { #""tea \#($0)""# },
      "Navigation.Route": { _ in #"{"path":"home"}"# },
      "Crumbs.Products": { _ in "{}" }, "Crumbs.Categories": { _ in "{}" }, "Crumbs.Brands": { _ in "{}" },
      "Crumbs.About": { _ in "{}" },
      "Crumbs.Category": { _ in #"{"name":"Spices"}"# },
      "Crumbs.Brand": { _ in #"{"name":"Red Barn"}"# },
      "Crumbs.Product": { #"{"id":"\#(ids[$0 % ids.count])"}"# },
      "Crumbs.Variants": { #"{"product":"\#(ids[$0 % ids.count])"}"# },
      "Crumbs.Variant": { #"{"id":"\#($0)","product":"\#(ids[$0 % ids.count])"}"# },
      "Crumbs.Recipe": { _ in #"{"detail":{"id":"shakshuka"}}"# },
    ]
    let times: [(shallow: Figures, deep: Figures)] = try kinds.map { type, value in
      try (
        printingTimes(of: (0..<1000).flatMap { [type, value($0)] }),
        printingTimes(of: (0..<10_000).flatMap { [type, value($0)] })
      )
    }
    let worst: Figures = times.flatMap { [$0.shallow, $0.deep] }.reduce(times[0].deep) {
      $1.crumbs / $1.baseline > $0.crumbs / $0.baseline ? $1 : $0
    }
    let growth = Figures(
      crumbs: times.map(\.deep.crumbs).reduce(0, +), baseline: times.map(\.shallow.crumbs).reduce(0, +))
    return [
      Row("`crumbs path`, worst kind of screen", worst, .milliseconds, beside: "`export`"),
      Row(
        "`crumbs path`, all kinds at depth 10,000", growth, .milliseconds, beside: "1,000"
      ),
    ]
  }

  private func printingTimes(of items: [String]) throws -> Figures {
    let command: Command = crumbs()
    try command.adding("import", write([String(decoding: JSONEncoder().encode(items), as: UTF8.self)]))
      .lines()
    var samples = Samples()
    for _ in 0..<7 {
      try samples.add(crumbs: command.adding("path").time(), baseline: command.adding("export").time())
    }
    guard try command.adding("path").lines().count(where: { $0.contains("\tcrumbs://") }) == items.count / 2
    else {
      throw Failure("crumbs path did not print a link for each \(items[0]).")
    }
    return samples.medians
  }
}
