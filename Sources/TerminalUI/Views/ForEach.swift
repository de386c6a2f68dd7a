/// One view for each element of a collection.
///
/// Directly inside a ``List``, only visible ones are built.
public struct ForEach: View {
  /// The elements' views.
  public let body: AnyView

  /// Creates views for elements that a key path tells apart.
  public init<Data: RandomAccessCollection, ID: Hashable>(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ViewBuilder content: @escaping @MainActor (Data.Element) -> some View
  ) {
    self.init(data, identify: { $0[keyPath: id] }, content: content)
  }

  /// Creates views for identifiable elements.
  public init<Data: RandomAccessCollection>(
    _ data: Data, @ViewBuilder content: @escaping @MainActor (Data.Element) -> some View
  ) where Data.Element: Identifiable {
    self.init(data, identify: { $0.id }, content: content)
  }

  /// Creates views for a range of numbers.
  public init(_ data: Range<Int>, @ViewBuilder content: @escaping @MainActor (Int) -> some View) {
    self.init(data, identify: { $0 }, content: content)
  }

  private init<Data: RandomAccessCollection>(
    _ data: Data, identify: @escaping (Data.Element) -> some Hashable,
    content: @escaping @MainActor (Data.Element) -> some View
  ) {
    body = AnyView { context, nodes in
      guard context.defersRows else {
        for element in data {
          context.child(identify(element).hashValue).build(content(element), into: &nodes)
        }
        return
      }
      let rows: DeferredRows = DeferredRows(
        count: data.count,
        id: { String(describing: identify(data[offset: $0])) },
        build: { offset, width in
          let element: Data.Element = data[offset: offset]
          var row: Context = context.child(identify(element).hashValue)
          (row.width, row.lineLimit) = (width, context.lineLimit ?? 1)
          return row.node(of: content(element))
        })
      nodes.append(rows)
    }
  }
}

/// Stands in a list for rows that are built only when they come into view.
final class DeferredRows: Node {
  let count: Int
  let id: (Int) -> String
  let build: @MainActor (_ offset: Int, _ width: Int) -> Node

  init(count: Int, id: @escaping (Int) -> String, build: @escaping @MainActor (Int, Int) -> Node) {
    self.count = count
    self.id = id
    self.build = build
  }
}

extension RandomAccessCollection {
  subscript(offset offset: Int) -> Element { self[index(startIndex, offsetBy: offset)] }
}
