import Terminal

/// Rows in columns under headings, of which only those in view are built.
///
/// ```swift
/// Table(issues.sorted(using: order), selection: $ticked, sortOrder: $order) {
///   TableColumn("Title", value: \.title)
///   TableColumn("Votes", value: \.votes) { Text("\($0.votes)") }.alignment(.trailing)
/// }
/// ```
///
/// A narrow window drops columns from the right. `o`, `O` or a click on a heading changes `sortOrder`, and
/// the app does the sorting. Enter follows a link in a cell, or runs the primary action of
/// ``View/contextMenu(forSelectionType:menu:primaryAction:)``.
public struct Table<Row: Identifiable>: View, PrimitiveView {
  /// The most rows to measure for column widths, sampled evenly from the data.
  private static var sampleSize: Int { 64 }

  private let rows: LazyMapCollection<Range<Int>, Row>
  private let selection: ListSelection
  private let columns: [TableColumn<Row>]
  private let order: (([TableColumn<Row>], Context) -> TableOrder)?
  private var preview: ((Row) -> AnyView)?

  /// Creates a table.
  public init<Data: RandomAccessCollection<Row>>(
    _ data: Data, @TableColumnBuilder<Row> columns: () -> [TableColumn<Row>]
  ) {
    self.init(data, ListSelection(), columns())
  }

  /// Creates a table that the user can sort.
  public init<Data: RandomAccessCollection<Row>, Sort: SortComparator<Row>>(
    _ data: Data, sortOrder: Binding<[Sort]>, @TableColumnBuilder<Row> columns: () -> [TableColumn<Row>]
  ) {
    self.init(data, ListSelection(), columns()) { TableOrder(sortOrder, of: $0, in: $1) }
  }

  /// Creates a table whose selected row's id is kept in a binding.
  public init<Data: RandomAccessCollection<Row>>(
    _ data: Data, selection: Binding<Row.ID?>, @TableColumnBuilder<Row> columns: () -> [TableColumn<Row>]
  ) {
    self.init(data, ListSelection(selection), columns())
  }

  /// Creates a table with a selected row, which the user can sort.
  public init<Data: RandomAccessCollection<Row>, Sort: SortComparator<Row>>(
    _ data: Data, selection: Binding<Row.ID?>, sortOrder: Binding<[Sort]>,
    @TableColumnBuilder<Row> columns: () -> [TableColumn<Row>]
  ) {
    self.init(data, ListSelection(selection), columns()) { TableOrder(sortOrder, of: $0, in: $1) }
  }

  /// Creates a table whose rows Space ticks.
  public init<Data: RandomAccessCollection<Row>>(
    _ data: Data, selection: Binding<Set<Row.ID>>, @TableColumnBuilder<Row> columns: () -> [TableColumn<Row>]
  ) {
    self.init(data, ListSelection(selection), columns())
  }

  /// Creates a table whose rows Space ticks, and which the user can sort.
  public init<Data: RandomAccessCollection<Row>, Sort: SortComparator<Row>>(
    _ data: Data, selection: Binding<Set<Row.ID>>, sortOrder: Binding<[Sort]>,
    @TableColumnBuilder<Row> columns: () -> [TableColumn<Row>]
  ) {
    self.init(data, ListSelection(selection), columns()) { TableOrder(sortOrder, of: $0, in: $1) }
  }

  private init(
    _ data: some RandomAccessCollection<Row>, _ selection: ListSelection, _ columns: [TableColumn<Row>],
    order: (([TableColumn<Row>], Context) -> TableOrder)? = nil
  ) {
    rows = (0..<data.count).lazy.map { data[offset: $0] }
    self.selection = selection
    self.columns = columns
    self.order = order
  }

  /// The table with a preview of the selected row beside it, from 120 columns.
  public func preview(@ViewBuilder _ content: @escaping (Row) -> some View) -> Table {
    var table: Table = self
    table.preview = { AnyView(content($0)) }
    return table
  }

  /// The headings and the rows.
  public var body: some View {
    AnyView { context, nodes in
      let order: TableOrder? = order?(columns, context.child(3))
      let layout = ColumnLayout(columns.map { $0.limits }, measured: measure(in: context))
      let content = ForEach(rows) { row in
        AnyView { context, nodes in
          nodes.append(
            TableRowNode(layout, width: context.width) { columns[$0].cell(row, context.child($0)) })
        }
      }
      var inner: Context = context
      // Each row captures this walk's column layout, so rows from earlier walks must not be reused.
      inner.revision = context.graph.newRevision()
      inner.environment[.listHeader] = headings(layout, order: order)
      inner.environment[.tableKeys] = { [screen = context.screen] in
        // Leave out the sort keys if the app has its own `o` shortcut.
        screen.declared.keyWishes.contains { $0()?.shortcut == .exact(.character("o")) }
          ? [] : order?.bindings ?? []
      }
      let list = List(
        rows: content, selection: selection,
        preview: preview.map { preview in
          { offset in .deferred(key: offset) { preview(rows[offset]) } }
        })
      inner.build(list, into: &nodes)
    }
  }

  private func headings(_ layout: ColumnLayout, order: TableOrder?) -> AnyView {
    AnyView { context, nodes in
      let line = TableRowNode(layout, width: context.width) { index in
        let column: TableColumn<Row> = columns[index]
        var title: Text = Text(column.title).bold()
        if let current = order?.current, current.column == index {
          title = (title + Text(current.isReversed ? " ↓" : " ↑").bold()).foregroundStyle(.accentColor)
        }
        let caption = Text(column.caption.isEmpty ? "" : "  " + column.caption)
        return context.node(of: title + caption.foregroundStyle(.secondary))
      }
      if context.input == .open { line.onClick = order?.choose }
      nodes.append(line)
    }
  }

  /// The width of each column's content.
  private func measure(in context: Context) -> [Int] {
    let widest: WidestCells = context.node { WidestCells() }
    return columns.enumerated().map { index, column in
      if let ideal = column.limits.ideal { return ideal }
      // Several columns may have one title, such as an empty one.
      let key: String = "\(columns[..<index].count { $0.title == column.title }) \(column.title)"
      var width: Int = max(
        widest.widths[key] ?? 0, column.title.columns + (column.comparator == nil ? 0 : 2))
      context.inspecting { inspection in
        for offset in stride(from: 0, to: rows.count, by: rows.count / Self.sampleSize + 1) {
          var row: Context = inspection.child(offset)
          row.environment[.isInListRow] = true
          let cell: Node = column.cell(rows[offset], row)
          let size: Size = cell.size(fitting: Size(width: context.width, height: 1))
          width = max(width, cell.grows(.horizontal) ? cell.plainText.columns : size.width)
        }
      }
      widest.widths[key] = width
      return width
    }
  }
}

/// The widest cell seen in each column, so that sorting or filtering does not make the columns jump.
private final class WidestCells: ViewNode {
  var widths: [String: Int] = [:]
}
