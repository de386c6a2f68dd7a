/// The user's options for reading a file, for what cannot be detected from its contents.
package struct ReadOptions: Sendable {
  /// The headers that the user named for each role, where a later one takes priority.
  private(set) var columns: [Role: [String]] = [:]
  private(set) var encoding: String?
  /// The encoding that was named for an earlier export, which a file that is now UTF-8 no longer needs.
  package var rememberedEncoding: String?
  /// The day whose sales apply, or nil for the day on which the file is read.
  var today: Day?
  var limits: Limits = Limits()
  /// False if the first row of a delimited file is a product and not a header.
  ///
  /// Columns are then named by their numbers.
  package var hasHeader: Bool = true

  package init() {}

  /// Parses the values of `--columns` and `--encoding`, and throws a usage error if one is invalid.
  package init(columns: String?, encoding: String?) throws(CatalogError) {
    if let encoding, convertToUTF8(Bytes(start: nil, count: 0), from: encoding) == nil {
      throw CatalogError(
        description: "The encoding \"\(encoding)\" is not known; give --encoding a name that iconv -l lists.")
    }
    self.encoding = encoding
    if let columns { self.columns = try Self.parse(columns) }
  }

  /// The option that adds `names` to those that were given, quoted for a shell.
  func columnsOption(adding names: [String], as role: Role) -> String {
    Self.columnsOption(naming: columns.merging([role: names]) { _, new in new })
  }

  static func columnsOption(naming all: [Role: [String]]) -> String {
    let list: String = Role.allCases.flatMap { role in (all[role] ?? []).map { "\(role.name)=\($0)" } }
      .joined(separator: ",")
    return
      "--columns '\(list.split(separator: "'", omittingEmptySubsequences: false).joined(separator: "'\\''"))'"
  }

  private static func parse(_ text: String) throws(CatalogError) -> [Role: [String]] {
    var names: [(role: Role, name: String)] = []
    for part: Substring in text.split(separator: ",", omittingEmptySubsequences: false) {
      let sides: [Substring] = part.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
      let key: String = sides[0].trimmed.lowercased()
      if sides.count == 2, let role: Role = Role.allCases.first(where: { $0.name == key }) {
        guard !sides[1].trimmed.isEmpty else { throw misuse(part) }
        names.append((role, String(sides[1])))
      } else if !names.isEmpty, sides.count == 1 || !key.allSatisfy(\.isLetter) {
        // A header may hold commas itself, as in "Categories (x,y,z)".
        names[names.count - 1].name += ",\(part)"
      } else {
        throw misuse(part)
      }
    }
    return Dictionary(names.map { ($0.role, [$0.name]) }, uniquingKeysWith: +)
  }

  private static func misuse(_ part: Substring) -> CatalogError {
    let roles: String = Role.allCases.map(\.name).joined(separator: ", ")
    return CatalogError(
      description:
        "--columns does not understand \"\(part)\"; write ROLE=NAME, where ROLE is one of \(roles).")
  }
}
