/// Shows two or three columns, where the selection in one column determines the content of the next.
///
/// ```swift
/// NavigationSplitView {
///   List(planets, selection: $chosen) { Text($0.name) }
/// } detail: {
///   if let chosen { PlanetView(id: chosen) } else { Text("Choose a planet") }
/// }
/// ```
///
/// Enter goes on to the next column, and Back returns. Where the columns do not fit, they show one at a time.
public struct NavigationSplitView: View, PrimitiveView {
  /// The columns.
  public let body: AnyView

  /// Creates a view of two columns.
  public init(@ViewBuilder sidebar: () -> some View, @ViewBuilder detail: () -> some View) {
    self.init([AnyView(sidebar()), AnyView(detail())])
  }

  /// Creates a view of three columns.
  public init(
    @ViewBuilder sidebar: () -> some View, @ViewBuilder content: () -> some View,
    @ViewBuilder detail: () -> some View
  ) {
    self.init([AnyView(sidebar()), AnyView(content()), AnyView(detail())])
  }

  /// Shows the columns of another split view one at a time, while a condition is true.
  package init(_ other: NavigationSplitView, showsOneColumn: Bool) {
    body = other.body.adjusting { $0.environment[.showsOneColumn] = showsOneColumn }
  }

  private init(_ columns: [AnyView]) {
    body = AnyView { context, nodes in
      guard let id = context.admitContainer("split\(columns.count)", into: &nodes) else { return }
      let split: SplitContainer = context.node(id) { SplitContainer(id, in: context) }
      split.findColumns(columns.count, in: context)
      guard context.add(split) else { return }
      split.update(columns, in: context)
      nodes.append(
        split.children.count == 1
          ? split.front.node : ColumnsNode(split.children.map(\.node), wishes: split.wishes))
    }
  }
}

extension View {
  /// Sets the preferred width, in cells, of the split view column that contains this view.
  ///
  /// It has no effect on the last column, which gets the remaining width.
  public func navigationSplitViewColumnWidth(cells: Int) -> some View {
    adjusting { $0.screen.declared.columnWidth = cells }
  }
}

extension LibraryKey<Bool> {
  static let showsOneColumn: LibraryKey = LibraryKey(false, reach: .screen)
}
