/// One view for each element of a collection.
///
/// Directly inside a ``List``, only the visible rows are built. But if an element can make several rows or
/// none, as a ``Section`` or an `if` without `else` can, all are built. Above 1,000 elements, each element is
/// always one row.
public struct ForEach: View, ViewSequence {
  private static let mostSections: Int = 1000

  var actions: [RowAction] = []
  private let make: (Context, inout [Node], [RowAction]) -> Void

  /// The elements' views.
  public var body: AnyView { AnyView { context, nodes in make(context, &nodes, actions) } }

  /// Creates views for elements that a key path tells apart.
  public init<Data: RandomAccessCollection, ID: Hashable>(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ViewBuilder content: @escaping (Data.Element) -> some View
  ) {
    self.init(data, identify: { $0[keyPath: id] }, content: content)
  }

  /// Creates views for identifiable elements.
  public init<Data: RandomAccessCollection>(
    _ data: Data, @ViewBuilder content: @escaping (Data.Element) -> some View
  ) where Data.Element: Identifiable {
    self.init(data, identify: { $0.id }, content: content)
  }

  /// Creates views for a range of numbers.
  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> some View) {
    self.init(data, identify: { $0 }, content: content)
  }

  init<Data: RandomAccessCollection, Content: View>(
    _ data: Data, identify: @escaping (Data.Element) -> some Hashable, records: RecordSource? = nil,
    content: @escaping (Data.Element) -> Content
  ) {
    // The number of rows in a section or an `if` is known only after building it.
    let hasSections: Bool =
      Content.self == Group.self || Content.self == ForEach.self || Content.self == Section.self
    let ids = ElementIDs(identify)
    make = { context, nodes, actions in
      var context: Context = context
      if context.rowID == nil, let source = records ?? ids.source(of: data) {
        context.screen.recordSources.append(source)
      }
      if context.environment[.defersRows] { context.lineLimit = context.lineLimit ?? 1 }
      let idAt = { (offset: Int) -> any Hashable in ids.id(of: data[offset: offset], at: offset) }
      let site = { [list = context.position] in RowSite(list: list, offset: $0, count: data.count, id: idAt) }
      let build = { (offset: Int, context: Context) -> Node in
        let element: Data.Element = data[offset: offset]
        let id: some Hashable = ids.id(of: element, at: offset)
        let name: String = savedName(of: id)
        var row: Context = context.child(id: id, named: name)
        row.rowID = name
        row.row = site(offset)
        row.environment.reset(.isScrolled)
        return row.node(of: AnyView.deferred(key: offset) { content(element) })
      }
      let rows = DeferredRows(count: data.count, in: context, id: idAt, build: build)
      if !actions.isEmpty, context.input == .open {
        rows.actions = { RowActions(actions: actions, list: context.position, offset: $0, count: data.count) }
      }
      context.environment[.soughtRow]?.find(in: rows, at: context.position)
      if context.environment[.defersRows], !hasSections || data.count > Self.mostSections {
        return nodes.append(rows)
      }
      let request: ScrollRequest? = context.environment[.scrollRequest]
      let anchors: RowAnchors? = context.environment[.isScrolled] ? context.environment[.rowAnchors] : nil
      if context.environment[.isScrolled], data.count > LongRunNode.threshold,
        let run = LongRunNode(rows, in: context)
      {
        let marked: Node = anchors?.marking(run, of: rows) ?? run
        return nodes.append(request?.marking(marked, of: rows) ?? marked)
      }
      for (offset, element) in data.enumerated() {
        guard let inner = context.walking(into: offset) else { continue }
        let start: Int = nodes.count
        let id = ids.id(of: element, at: offset)
        let name: String = savedName(of: id)
        var row: Context = inner.child(id: id, named: name)
        row.row = site(offset)
        row.build(AnyView.deferred(key: offset) { content(element) }, into: &nodes)
        request?.mark(&nodes, from: start, ifID: id)
        if start < nodes.count, let anchors {
          nodes[start] = nodes[start].wrapped { anchors.marking($0, as: name) }
        }
        for index in start..<nodes.count where !actions.isEmpty {
          nodes[index] = nodes[index].wrapped { ActingRow($0, actions: rows.actions(offset)) }
        }
        for (number, node) in nodes[start...].enumerated() {
          node.row = ("\(name)/\(node.row?.id ?? String(number))", offset, node.row?.value ?? id)
        }
      }
    }
  }
}

/// The ids of one `ForEach`'s elements, cached if an element returns a new id each time it is asked.
private final class ElementIDs<Element, ID: Hashable> {
  private let identify: (Element) -> ID
  private var kept: [Int: ID] = [:]
  private var areStable: Bool?

  init(_ identify: @escaping (Element) -> ID) {
    self.identify = identify
  }

  /// The elements as records, unless each is its own id.
  @MainActor func source(of data: some Collection<Element>) -> RecordSource? {
    Element.self == ID.self ? nil : RecordSource(data, identify: identify)
  }

  func id(of element: Element, at offset: Int) -> ID {
    let id: ID = kept[offset] ?? identify(element)
    if areStable == nil { areStable = id == identify(element) }
    if areStable == false { kept[offset] = id }
    return id
  }
}

extension RandomAccessCollection {
  subscript(offset offset: Int) -> Element { self[index(startIndex, offsetBy: offset)] }
}
