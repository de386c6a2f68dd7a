/// How a file's columns were read.
package struct ColumnReport {
  /// The system that wrote the file, if it is a known one.
  package let system: String?
  /// The day whose sales apply, as `2026-12-31`.
  package let day: String
  /// Each role that has columns, with their headers from best to worst.
  package let roles: [(name: String, headers: [String])]
  /// The headers that have no role.
  package let others: [String]
  /// The `--columns` that names the main roles as they are now, for the user to edit.
  package let option: String

  package init(of catalog: ProductCatalog) {
    let source: Source = catalog.source
    system = source.layout.system.name
    day = source.today.description
    let used: [Role] = Role.allCases.filter(source.layout.has)
    let taken = Set(used.flatMap { source.layout[$0] })
    roles = used.map { ($0.name, source.layout[$0].map(source.header)) }
    others = source.table.headers.indices.filter { !taken.contains($0) }.map(source.header)
    let main: [(Role, [String])] = used.filter(Role.main.contains).map {
      ($0, source.layout[$0].prefix(1).map(source.header))
    }
    option = ReadOptions.columnsOption(
      naming: Dictionary(uniqueKeysWithValues: main).merging(source.options.columns) { $1 })
  }
}
