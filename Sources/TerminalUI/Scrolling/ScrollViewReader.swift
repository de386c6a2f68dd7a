import Terminal

/// A place in a view, as SwiftUI spells it for scrolling.
public typealias UnitPoint = Alignment

/// Lets code scroll the lists and scroll views inside.
///
/// ```swift
/// ScrollViewReader { proxy in
///   List(lines) { Text($0.text) }.toolbar { Button("Error") { proxy.scrollTo(firstError) } }
/// }
/// ```
public struct ScrollViewReader: View, PrimitiveView {
  /// The content.
  public let body: AnyView

  /// Creates the reader.
  public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> some View) {
    body = AnyView { context, nodes in
      let reader: ReaderNode = context.node { ReaderNode() }
      var inner: Context = context.distinguished(by: 0)
      reader.signal.read()
      if let request = reader.request, context.screen.mode == .shown {
        inner.environment[.scrollRequest] = request
        context.graph.later { [graph = context.graph] in
          if reader.request === request, !graph.isHeld { reader.request = nil }
        }
      }
      inner.build(AnyView.deferred { content(ScrollViewProxy(reader: reader)) }, into: &nodes)
    }
  }
}

/// Scrolls what is inside a ``ScrollViewReader``.
@MainActor
public struct ScrollViewProxy {
  fileprivate weak var reader: ReaderNode?

  /// Shows the view that has an id, from `.id` or a `ForEach`.
  ///
  /// A list selects that row.
  ///
  /// The anchor says where in the window it goes. With none, the content moves as little as it can.
  public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) {
    reader?.request = ScrollRequest(id: id, anchor: anchor?.vertical)
    reader?.signal.send()
  }
}

private final class ReaderNode: ViewNode {
  let signal: Signal = Signal()
  var request: ScrollRequest?
}

/// A call of `scrollTo`, which the next frame carries out.
@MainActor
final class ScrollRequest {
  let id: AnyHashable
  let anchor: VerticalAlignment?
  /// Where the view with the id was last drawn.
  fileprivate(set) var frame: Rect?

  fileprivate init(id: AnyHashable, anchor: VerticalAlignment?) {
    self.id = id
    self.anchor = anchor
  }

  /// Marks the nodes of a view, if it has the id.
  func mark(_ nodes: inout [Node], from start: Int, ifID other: some Hashable) {
    guard AnyHashable(other) == id, start < nodes.count else { return }
    nodes[start] = nodes[start].wrapped { ScrollTargetNode($0, of: self, line: nil) }
  }

  /// A long run of rows, marked at the one that has the id.
  func marking(_ run: Node, of rows: DeferredRows) -> Node {
    offset(in: rows).map { ScrollTargetNode(run, of: self, line: $0) } ?? run
  }

  /// The offset of the row with the id in a part of a list, which is 0 for a part that is one row.
  func offset(in part: Node) -> Int? {
    // From the end, since it is usually the newest row that is wanted.
    if let rows = part as? DeferredRows { return (0..<rows.count).last { AnyHashable(rows.id($0)) == id } }
    return part is ScrollTargetNode || part.children.contains { offset(in: $0) != nil } ? 0 : nil
  }

  /// The first line to show, so that some lines are at the anchor, or else in view.
  func top(showing lines: Range<Int>, height: Int, now top: Int) -> Int {
    guard let anchor else { return min(max(top, lines.upperBound - height), lines.lowerBound) }
    return lines.lowerBound - anchor.turned.offset(of: lines.count, in: height)
  }
}

private final class ScrollTargetNode: WrapperNode {
  private let request: ScrollRequest
  /// The one line of the content that is meant, if not all of it.
  private let line: Int?

  init(_ content: Node, of request: ScrollRequest, line: Int?) {
    self.request = request
    self.line = line
    super.init(content)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    request.frame = line.map { Rect(y: rect.y + $0, height: 1) } ?? rect
    content.draw(in: rect, on: canvas)
  }
}

extension View {
  /// With `.bottom`, makes the lists and scroll views inside stay at their end as they grow, like a log.
  ///
  /// Scrolling up stops that, and going back to the end starts it again. Other anchors change nothing.
  public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
    adjusting { $0.environment[.followsEnd] = anchor?.vertical == .bottom }
  }
}

extension LibraryKey<ScrollRequest?> {
  static let scrollRequest: LibraryKey = LibraryKey(nil, reach: .screen)
}

extension LibraryKey<Bool> {
  static let followsEnd: LibraryKey = LibraryKey(false, reach: .screen)
}
