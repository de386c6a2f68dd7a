import Terminal

/// One edge of a view.
public enum Edge: CaseIterable, Sendable {
  /// The four edges.
  case top, leading, bottom, trailing

  /// Some of a view's four edges.
  public struct Set: OptionSet, Sendable {
    /// The top edge.
    public static let top: Set = Set(rawValue: 1)
    /// The left edge.
    public static let leading: Set = Set(rawValue: 2)
    /// The bottom edge.
    public static let bottom: Set = Set(rawValue: 4)
    /// The right edge.
    public static let trailing: Set = Set(rawValue: 8)
    /// Left and right.
    public static let horizontal: Set = [.leading, .trailing]
    /// Top and bottom.
    public static let vertical: Set = [.top, .bottom]
    /// All four.
    public static let all: Set = [.horizontal, .vertical]

    /// The set as bits.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) {
      self.rawValue = rawValue
    }
  }
}

// These overloads in cells are disfavoured, so that `SwiftUICompatibility`'s overloads in points win.
extension View {
  /// Adds blank cells at some edges.
  @_disfavoredOverload
  public func padding(_ edges: Edge.Set = .all, _ length: Int = 1) -> some View {
    wrapping { PaddingNode($0, edges: edges, length: max(length, 0)) }
  }

  /// Adds blank cells at some edges, even if `SwiftUICompatibility` makes other lengths mean points.
  public func padding(_ edges: Edge.Set = .all, cells: Int) -> some View {
    padding(edges, cells)
  }

  /// Adds blank cells at every edge.
  @_disfavoredOverload
  public func padding(_ length: Int) -> some View {
    padding(.all, length)
  }
}

final class PaddingNode: WrapperNode {
  private var edges: Edge.Set
  private let length: Int

  init(_ content: Node, edges: Edge.Set, length: Int) {
    self.edges = edges
    self.length = length
    super.init(content)
  }

  override func tighten() {
    edges.subtract(.vertical)
    super.tighten()
  }

  override func size(fitting offer: Size) -> Size {
    let across: Int = inset(.horizontal)
    let down: Int = inset(.vertical)
    let height: Int = offer.height < Self.unbounded ? offer.height - down : offer.height
    let size: Size = content.size(fitting: Size(width: offer.width - across, height: height))
    return Size(width: min(size.width + across, offer.width), height: size.height + down)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    content.draw(
      in: rect.inset(
        top: inset(.top), left: inset(.leading), bottom: inset(.bottom), right: inset(.trailing)),
      on: canvas)
  }

  private func inset(_ sides: Edge.Set) -> Int {
    edges.intersection(sides).rawValue.nonzeroBitCount * length
  }
}
