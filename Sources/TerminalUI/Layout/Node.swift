import Terminal

/// A direction of layout.
public enum Axis: Sendable {
  /// Across, and down.
  case horizontal, vertical
}

/// A piece of one frame that can be measured and drawn.
///
/// The base class takes no room.
@MainActor
class Node {
  /// The height offered inside a scroll view, where nothing should grow to fill it.
  static let unbounded: Int = 1 << 30

  /// Set on a node that a `ForEach` built eagerly: its row id, and its element's offset and id.
  var row: (id: String, element: Int, value: any Hashable)?
  /// The value that selects the node, from `.tag` or a link.
  var tag: (any Hashable)?

  /// The app's name for the node, such as its help text, which is used if the node has no text of its own.
  var givenName: String?

  /// Whether an `if` made the node, so that as a layer it comes and goes.
  var isConditional: Bool = false
  var zIndex: Double = 0

  var children: [Node] { [] }

  /// Whether the node takes all the room that it is offered along an axis.
  func grows(_ axis: Axis) -> Bool { false }

  /// Whether a growing node needs at least one line, as a list does and a spacer does not.
  var needsALine: Bool { children.contains(where: \.needsALine) }

  /// Whether the node keeps its width when a row is too narrow.
  var isRigid: Bool { false }

  func size(fitting offer: Size) -> Size { Size(width: 0, height: 0) }

  func draw(in rect: Rect, on canvas: Canvas) {}

  /// The children to search for focusable controls, which are none in an inactive side-by-side screen.
  var focusableChildren: [Node] { children }

  /// The node's tag, or else the first inside it.
  var firstTag: (any Hashable)? { tag ?? children.firstResult(of: \.firstTag) }

  /// Returns this node inside a wrapper such as padding, which takes its place among its siblings.
  func wrapped(by wrap: @escaping (Node) -> Node) -> Node {
    let wrapped: Node = wrap(self)
    wrapped.row = row
    (wrapped.isHeading, wrapped.isConditional, wrapped.zIndex) = (isHeading, isConditional, zIndex)
    return wrapped
  }

  /// Whether the node is a section's heading or the like, which a list's selection passes over.
  var isHeading: Bool = false

  var asHeading: Node {
    isHeading = true
    return self
  }

  /// Removes vertical spacing and padding inside the node, for a screen that is too short for them.
  func tighten() {
    for child in children { child.tighten() }
  }

  /// What to call the node in a key hint or a tab.
  var words: String {
    let text: String = plainText
    return text.isEmpty ? givenName ?? pictureName ?? "" : text
  }

  /// The name of the first picture in the node.
  var pictureName: String? {
    children.firstResult { child in child.pictureName.map { child.givenName ?? $0 } }
  }

  /// The text in the node, apart from pictures.
  var plainText: String {
    children.reduce(into: "") { text, child in
      let next: String = child.plainText
      text += text.isEmpty || next.isEmpty ? next : " " + next
    }
  }
}

/// A node that forwards layout and drawing to its content, for subclasses to override.
class WrapperNode: Node {
  let content: Node

  init(_ content: Node) {
    self.content = content
  }

  override var children: [Node] { [content] }

  override func grows(_ axis: Axis) -> Bool { content.grows(axis) }

  override func size(fitting offer: Size) -> Size { content.size(fitting: offer) }

  override func draw(in rect: Rect, on canvas: Canvas) { content.draw(in: rect, on: canvas) }
}

/// A blank line between sections.
final class GapNode: Node {
  override init() {
    super.init()
    isHeading = true
  }

  override func size(fitting offer: Size) -> Size { Size(width: 0, height: 1) }
}

extension Size {
  init(along axis: Axis, _ length: Int, across breadth: Int) {
    self = axis == .horizontal ? Size(width: length, height: breadth) : Size(width: breadth, height: length)
  }

  func length(_ axis: Axis) -> Int { axis == .horizontal ? width : height }

  func breadth(_ axis: Axis) -> Int { axis == .horizontal ? height : width }
}
