/// Rows to move through and open, of which only those in view are built.
///
/// ```swift
/// List(products) { product in
///   NavigationLink(product.name, value: product.id)
/// }
/// ```
///
/// The selection is remembered by the row's id, across Back and a relaunch. Text in a row that
/// comes from data takes one line, unless ``View/lineLimit(_:)-(Int?)`` says otherwise.
public struct List: View, PrimitiveView {
  /// The rows.
  public let body: AnyView

  /// Creates a list of fixed rows and any ``ForEach``.
  ///
  /// The selection skips rows that only show text.
  public init(@ViewBuilder content: () -> some View) {
    self.init(rows: content())
  }

  /// Creates a list of identifiable elements.
  public init<Data: RandomAccessCollection>(
    _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> some View
  ) where Data.Element: Identifiable {
    self.init(rows: ForEach(data, content: rowContent))
  }

  /// Creates a list of elements that a key path tells apart.
  public init<Data: RandomAccessCollection, ID: Hashable>(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ViewBuilder rowContent: @escaping (Data.Element) -> some View
  ) {
    self.init(rows: ForEach(data, id: id, content: rowContent))
  }

  /// Creates a list of numbers.
  public init(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> some View) {
    self.init(rows: ForEach(data, content: rowContent))
  }

  /// Creates a list that, from 120 columns, shows a preview of the selected element beside it.
  public init<Data: RandomAccessCollection>(
    _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> some View,
    @ViewBuilder preview: @escaping (Data.Element) -> some View
  ) where Data.Element: Identifiable {
    self.init(rows: ForEach(data, content: rowContent)) { offset in
      AnyView.deferred(key: offset) { preview(data[offset: offset]) }
    }
  }

  /// Creates a list whose selected row's tag, link value or id is kept in a binding.
  ///
  /// Moving writes the binding, and writing the binding moves.
  public init(selection: Binding<(some Hashable)?>, @ViewBuilder content: () -> some View) {
    self.init(rows: content(), selection: ListSelection(selection))
  }

  /// Creates a list that always has a selection.
  @_disfavoredOverload
  public init<Value: Hashable>(selection: Binding<Value>, @ViewBuilder content: () -> some View) {
    var optional = Binding<Value?>(
      get: { selection.wrappedValue }, set: { if let new = $0 { selection.wrappedValue = new } })
    optional.location = selection.location?.appending("?")
    self.init(rows: content(), selection: ListSelection(optional))
  }

  /// Creates a list of identifiable elements, with a selection.
  public init<Data: RandomAccessCollection>(
    _ data: Data, selection: Binding<(some Hashable)?>,
    @ViewBuilder rowContent: @escaping (Data.Element) -> some View
  ) where Data.Element: Identifiable {
    self.init(rows: ForEach(data, content: rowContent), selection: ListSelection(selection))
  }

  /// Creates a list of elements that a key path tells apart, with a selection.
  public init<Data: RandomAccessCollection, ID: Hashable>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<(some Hashable)?>,
    @ViewBuilder rowContent: @escaping (Data.Element) -> some View
  ) {
    self.init(rows: ForEach(data, id: id, content: rowContent), selection: ListSelection(selection))
  }

  init(rows: some View, selection: ListSelection = ListSelection(), preview: ((Int) -> AnyView)? = nil) {
    body = AnyView { context, nodes in
      let chooser: ListChooser? = selection.chooser?(context)
      let ticks: ListTicks? = selection.ticks?(context)
      var inner: Context = context.child(0)
      var parts: [Node] = []
      inner.axis = .vertical
      inner.walk = nil
      inner.list = context.list ?? context.identity
      context.screen.lists.insert(context.identity)
      inner.environment[.defersRows] = true
      inner.environment[.isInListRow] = true
      inner.environment[.appearsWhenDrawn] = true
      inner.environment.reset(.isScrolled)
      if chooser != nil || ticks != nil { inner.environment[.listSelects] = true }
      inner.build(rows, into: &parts)
      let accepts: (([any Hashable]) -> Bool)? = ticks.map { ticks in { ticks.isTicked($0) != nil } }
      let list = ListNode(
        ListRows(parts, accepting: chooser?.accepts ?? accepts), chooser: chooser, ticks: ticks,
        context: context)
      let preview: ((Int) -> AnyView)? = context.width >= PreviewNode.minimumWidth ? preview : nil
      let table: Node = context.heading(
        list, width: preview == nil ? context.width : PreviewNode.listWidth(in: context.width))
      guard let preview else { return nodes.append(table) }
      nodes.append(PreviewNode(list, in: table) { context.child(1).node(of: preview($0)) })
    }
  }
}

extension Context {
  /// Puts the `.listHeader`, if any, above the list, with the same width and indent as a row.
  fileprivate func heading(_ list: ListNode, width: Int) -> Node {
    guard let header = environment[.listHeader], !list.isEmpty else { return list }
    var row: Context = child(2)
    row.width = list.rowWidth(in: width)
    row.lineLimit = 1
    return StackNode(
      [row.node(of: header.padding(.leading, list.indent).padding(.trailing)), list], along: .vertical)
  }
}

extension View {
  /// Gives the list inside a line of column headings, which is as wide as a row and does not scroll.
  public func listHeader(@ViewBuilder _ header: () -> some View) -> some View {
    let header = AnyView(header())
    return adjusting { $0.environment[.listHeader] = $0.detached(header) }
  }

  /// Lets the lists inside find their selected row again after its id has changed.
  ///
  /// - Parameter lookUp: Takes the description of a saved row id, and returns the description of that
  ///   element's current id, or nil if the element is gone.
  public func currentRowID(_ lookUp: @escaping (String) -> String?) -> some View {
    adjusting { $0.environment[.currentRowID] = lookUp }
  }
}

extension LibraryKey<AnyView?> {
  static let listHeader: LibraryKey = LibraryKey(nil, reach: .layer)
}

extension LibraryKey<((String) -> String?)?> {
  static let currentRowID: LibraryKey = LibraryKey(nil, reach: .layer)
}

extension LibraryKey<String?> {
  /// The id of the row whose link pushed the next screen, which the list builds even if it is out of view.
  static let linkedRow: LibraryKey = LibraryKey(nil, reach: .layer)
}
