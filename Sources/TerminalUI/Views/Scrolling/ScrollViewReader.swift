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
          if reader.request === request, !graph.restorer.hasWrites { reader.request = nil }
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
  /// A list moves its marker there, unless it has a `selection`, which scrolling never changes.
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

  /// Marks the first of a view's nodes as the scroll target, if `other` is the requested id.
  func mark(_ nodes: inout [Node], from start: Int, ifID other: some Hashable) {
    guard AnyHashable(other) == id, start < nodes.count else { return }
    nodes[start] = nodes[start].wrapped { ScrollTargetNode($0, of: self, line: nil) }
  }

  /// Returns `run` marked at the row that has the requested id, or unchanged if no row has it.
  func marking(_ run: Node, of rows: DeferredRows) -> Node {
    offset(in: rows).map { ScrollTargetNode(run, of: self, line: $0) } ?? run
  }

  /// The offset of the requested row within one part of a list (0 for a single row), or nil if it is absent.
  func offset(in part: Node) -> Int? {
    // From the end, since it is usually the newest row that is wanted.
    if let rows = part as? DeferredRows { return (0..<rows.count).last { AnyHashable(rows.id($0)) == id } }
    return part is ScrollTargetNode || part.children.contains { offset(in: $0) != nil } ? 0 : nil
  }

  /// Returns the top line that puts `lines` at the anchor, or just in view if there is no anchor.
  func top(showing lines: Range<Int>, height: Int, now top: Int) -> Int {
    guard let anchor else { return min(max(top, lines.upperBound - height), lines.lowerBound) }
    return lines.lowerBound - anchor.turned.offset(of: lines.count, in: height)
  }
}

private final class ScrollTargetNode: WrapperNode {
  private let request: ScrollRequest
  /// The target's line within the content, or nil if the whole content is the target.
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
  /// Scrolling up stops following the end, and scrolling back to it resumes. Other anchors have no effect.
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
