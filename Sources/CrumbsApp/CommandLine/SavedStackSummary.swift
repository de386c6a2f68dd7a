import PlainFormats
import TerminalUI

/// One line of `crumbs stacks`, read from a state file alone, since its catalogue may be gone.
struct SavedStackSummary {
  private static let catalogKey: String = "catalog"
  private static let longestTrail: Int = 6

  /// The catalogue, the stack's name, its breadcrumbs and its save time, separated by tabs.
  let line: String
  private let savedAt: Date

  /// Every stack in the state folder, the last saved first.
  static func all() -> [SavedStackSummary] {
    guard let folder = Router.stateFolder else { return [] }
    let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    return names.sorted().compactMap { SavedStackSummary(file: $0, in: folder) }.sorted {
      $0.savedAt > $1.savedAt
    }
  }

  /// Records the catalogue's full path in the state file, whose name holds only part of it.
  static func note(catalog path: String, in router: Router) {
    router[windowStorage: catalogKey] = path
  }

  /// Reads a state file whose name has the form `BASE[.pick][@STACK].json[.window-N]`.
  private init?(file: String, in folder: String) {
    guard let end = file.ranges(of: ".json").last, case let window = file[end.upperBound...],
      window.isEmpty || window.hasPrefix(".window-") && window.dropFirst(8).allSatisfy(\.isNumber),
      let date = try? FileManager.default.attributesOfItem(atPath: "\(folder)/\(file)")[.modificationDate]
        as? Date
    else { return nil }
    let parts: [Substring] = file[..<end.lowerBound].split(separator: "@", maxSplits: 1)
    let isPick: Bool = parts.first?.hasSuffix(".pick") == true
    let base: Substring = parts.first?.dropLast(isPick ? 5 : 0) ?? ""
    let remarks: [String] =
      (isPick ? ["pick"] : []) + (window.isEmpty ? [] : ["window \(window.dropFirst(8))"])
    let name: String =
      (parts.count > 1 ? parts[1] : "default")
      + (remarks.isEmpty ? "" : " (\(remarks.joined(separator: ", ")))")
    var options = Router.Options()
    options.isReadOnly = true
    let router = Router(file: "\(folder)/\(file)", options: options)
    let catalog: String =
      router[windowStorage: Self.catalogKey]
      ?? String(base.hasPrefix("pipe-") ? base : base[..<(base.lastIndex(of: "-") ?? base.endIndex)])
    savedAt = date
    line = [catalog, name, Self.trail(of: router), date.localTime("%F %R")].map(
      \.harmless
    ).joined(
      separator: "\t")
  }

  private static func trail(of router: Router) -> String {
    if let fault = router.fault { return "cannot be read: \(fault)" }
    let hidden: Int = max(router.count - longestTrail, 0)
    let titles: [String] = router.path.dropFirst(hidden).map { $0.title ?? $0.typeName }
    let tabs: Int = router.tabCount - 1
    return (["Crumbs"] + (hidden > 0 ? [hidden.counting("more", "more")] : []) + titles).joined(
      separator: " › ")
      + (tabs > 0 ? " (and \(tabs.counting("other tab")))" : "")
  }
}
