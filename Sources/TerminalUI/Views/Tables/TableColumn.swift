/// One column of a ``Table``: its heading, its cells, and any order that it sorts by.
@MainActor @preconcurrency
public struct TableColumn<Row> {
  let title: String
  let comparator: (any SortComparator)?
  /// Builds the cell of a row.
  let cell: (Row, Context) -> Node
  private(set) var caption: String = ""
  private(set) var limits: ColumnLayout.Limits = ColumnLayout.Limits()

  /// Creates a column that does not sort.
  public init(_ title: String, @ViewBuilder content: @escaping (Row) -> some View) {
    self.init(title, comparator: nil, content: content)
  }

  /// Creates a column that a comparator of any kind sorts.
  public init(
    _ title: String, sortUsing comparator: some SortComparator<Row>,
    @ViewBuilder content: @escaping (Row) -> some View
  ) {
    self.init(title, comparator: comparator, content: content)
  }

  // The next five initialisers are emitted into the calling app. Otherwise every static binary would link
  // the 40 MB library that has `KeyPathComparator`.

  /// Creates a column that shows a text, and sorts by it.
  @_alwaysEmitIntoClient
  public init(_ title: String, value: any KeyPath<Row, String> & Sendable) {
    self.init(title, value: value) { Text($0[keyPath: value]) }
  }

  /// Creates a column that sorts by a text.
  @_alwaysEmitIntoClient
  public init(
    _ title: String, value: any KeyPath<Row, String> & Sendable,
    @ViewBuilder content: @escaping (Row) -> some View
  ) {
    self.init(title, sortUsing: KeyPathComparator(value), content: content)
  }

  /// Creates a column that sorts by a text which may be missing.
  @_alwaysEmitIntoClient
  public init(
    _ title: String, value: any KeyPath<Row, String?> & Sendable,
    @ViewBuilder content: @escaping (Row) -> some View
  ) {
    self.init(title, sortUsing: KeyPathComparator(value), content: content)
  }

  /// Creates a column that sorts by a value.
  @_alwaysEmitIntoClient
  public init<Value: Comparable>(
    _ title: String, value: any KeyPath<Row, Value> & Sendable,
    @ViewBuilder content: @escaping (Row) -> some View
  ) {
    self.init(title, sortUsing: KeyPathComparator(value), content: content)
  }

  /// Creates a column that sorts by a value which may be missing.
  @_alwaysEmitIntoClient
  public init<Value: Comparable>(
    _ title: String, value: any KeyPath<Row, Value?> & Sendable,
    @ViewBuilder content: @escaping (Row) -> some View
  ) {
    self.init(title, sortUsing: KeyPathComparator(value), content: content)
  }

  private init(_ title: String, comparator: (any SortComparator)?, content: @escaping (Row) -> some View) {
    self.title = title
    self.comparator = comparator
    cell = { row, context in context.node(of: content(row), along: .horizontal) }
  }

  /// Returns the column with a fixed width in cells.
  @_disfavoredOverload
  public func width(_ cells: Int) -> TableColumn { width(min: cells, ideal: cells, max: cells) }

  /// Returns the column with limits on its width, in cells.
  ///
  /// Without an ideal width, the table measures a sample of the rows.
  @_disfavoredOverload
  public func width(min: Int? = nil, ideal: Int? = nil, max: Int? = nil) -> TableColumn {
    var column: TableColumn = self
    column.limits.least = min
    column.limits.ideal = ideal
    column.limits.most = max
    return column
  }

  /// Returns the column with its cells aligned to one side.
  ///
  /// A trailing-aligned column is dropped last in a narrow window, and is never truncated.
  public func alignment(_ alignment: HorizontalAlignment) -> TableColumn {
    var column: TableColumn = self
    column.limits.isTrailing = alignment == .trailing
    return column
  }

  /// The column with some dim words after its heading, such as the number of rows.
  public func caption(_ words: String) -> TableColumn {
    var column: TableColumn = self
    column.caption = words
    return column
  }
}

extension HorizontalAlignment {
  /// Right-aligned, as numbers in a table usually are.
  public static let numeric: HorizontalAlignment = .trailing
}

/// Builds a table's columns from several statements and `if`.
@resultBuilder
public enum TableColumnBuilder<Row> {
  /// Takes one column.
  public static func buildExpression(_ column: TableColumn<Row>) -> [TableColumn<Row>] { [column] }

  /// Puts columns in sequence.
  public static func buildBlock(_ columns: [TableColumn<Row>]...) -> [TableColumn<Row>] {
    columns.flatMap { $0 }
  }

  /// Supports `if` without `else`.
  public static func buildOptional(_ columns: [TableColumn<Row>]?) -> [TableColumn<Row>] { columns ?? [] }

  /// Supports the first branch of `if`.
  public static func buildEither(first columns: [TableColumn<Row>]) -> [TableColumn<Row>] { columns }

  /// Supports the second branch of `if`.
  public static func buildEither(second columns: [TableColumn<Row>]) -> [TableColumn<Row>] { columns }
}
