import Foundation

/// The four programs, and the files that they are given.
final class Bench {
  private let paths: (crumbs: String, baseline: String, fzf: String, app: String)
  private let scratch: String
  private var generated: [Int: Catalog] = [:]
  private var files: Int = 0

  init(crumbs: String, baseline: String, fzf: String, app: String, scratch: String) {
    paths = (crumbs, baseline, fzf, app)
    self.scratch = scratch
  }

  /// A command for crumbs with its own state file, which every run of that command shares.
  func crumbs(on file: String? = nil, state: String? = nil) -> Command {
    let catalog: [String] = file.map { ["--catalog", $0] } ?? []
    return Command(
      arguments: [paths.crumbs, "--state", state ?? newPath("json")] + catalog, scratch: scratch)
  }

  /// A command for the app in `Tests/BenchmarkApp`.
  func app(showing screen: String) -> Command {
    Command(arguments: [paths.app, screen], scratch: scratch)
  }

  func baseline(on catalog: Catalog) throws -> Command {
    Command(arguments: [paths.baseline, try write(catalog.products.map(\.tabSeparated))], scratch: scratch)
  }

  /// A command for fzf, laid out like crumbs: the best row on top, and every row shown from its start.
  func fzf(on catalog: Catalog) throws -> Command {
    Command(
      arguments: [paths.fzf, "--exact", "--layout=reverse", "--no-hscroll"], scratch: scratch,
      input: try write(catalog.products.map(\.searchableText)))
  }

  func fzfVersion() throws -> String {
    try Command(arguments: [paths.fzf, "--version"], scratch: scratch).lines().joined()
  }

  /// Launches crumbs on its product list.
  func list(of catalog: Catalog) throws -> Program {
    try Program(crumbs(on: catalog.path).adding("products")) { $0.isList(at: 0, of: catalog) }
  }

  /// Launches the C baseline.
  func baselineList(of catalog: Catalog) throws -> Program {
    try Program(baseline(on: catalog)) { $0.isList(at: 0, of: catalog) }
  }

  func catalog(of count: Int) throws -> Catalog {
    let catalog: Catalog = try generated[count] ?? Catalog.generate(count: count, at: newPath("csv"))
    generated[count] = catalog
    return catalog
  }

  /// A file, or else the sample, as crumbs reads it, so that the baselines get the same rows from any format.
  func catalog(in file: String? = nil) throws -> Catalog {
    let decoder = JSONDecoder()
    let products: [Product] = try crumbs(on: file).adding("search", "--json").lines()
      .map { try decoder.decode(Product.self, from: Data($0.utf8)) }
    guard products.count > 1 else { throw Failure("\(file ?? "The sample") needs at least two products.") }
    return Catalog(path: file, count: products.count, products: products)
  }

  func write(_ lines: [String]) throws -> String {
    let path: String = newPath("txt")
    try Data((lines.joined(separator: "\n") + "\n").utf8).write(to: URL(filePath: path))
    return path
  }

  func newPath(_ suffix: String) -> String {
    files += 1
    return "\(scratch)/\(files).\(suffix)"
  }
}
