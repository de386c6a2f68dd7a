import Terminal

/// Content taller than the window.
///
/// Up and Down step through its links where they are in view, and scroll where they are not.
public struct ScrollView: View, PrimitiveView {
  /// The scrolling content.
  public let body: AnyView

  /// The directions to scroll in.
  public struct Axes: OptionSet, Sendable {
    /// Sideways.
    public static let horizontal: Axes = Axes(rawValue: 1)
    /// Up and down.
    public static let vertical: Axes = Axes(rawValue: 2)

    /// The set as bits.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) {
      self.rawValue = rawValue
    }
  }

  /// Creates a scroll view.
  public init(@ViewBuilder content: () -> some View) {
    self.init(.vertical, content: content)
  }

  /// Creates a scroll view, in which a row that would scroll sideways goes down the screen instead.
  public init(_ axes: Axes = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> some View) {
    let content = AnyView(content())
    body = AnyView { context, nodes in
      var inner: Context = context.child(0)
      inner.environment[.turnsRow] = axes == .horizontal
      // What is around it scrolls already.
      if axes == .horizontal, context.environment[.defersRows] || context.environment[.isScrolled] {
        return inner.build(content, into: &nodes)
      }
      inner.environment[.isScrolled] = true
      nodes.append(ScrollNode(inner.node(of: content), context: context))
    }
  }
}

extension LibraryKey<Bool> {
  /// Set down a scroll view's column, where very long content is built only as it shows.
  static let isScrolled: LibraryKey = LibraryKey(false, reach: .screen)
  /// Set in a scroll view that would scroll sideways, whose row goes down the screen instead.
  static let turnsRow: LibraryKey = LibraryKey(false, reach: .screen)
}

private final class ScrollNode: Control {
  private let content: Node
  private let contentControls: [Control]
  private var top: Int = 0
  private var lastTop: Int = 0
  private var stop: Int = 0

  init(_ content: Node, context: Context) {
    self.content = content
    contentControls = content.controls
    super.init(.scroll, at: context.site(for: .scroll))
  }

  private var state: ScrollState {
    get { memory[\.scrolls, of: self] ?? ScrollState() }
    set { memory[\.scrolls, of: self] = newValue }
  }

  override var stops: [Control] { contentControls }
  override var holdsOnlyText: Bool { !stops.isEmpty && stops.allSatisfy(\.holdsOnlyText) }
  override var action: (() -> Void)? { isVisible(stop) ? stops[stop].action : nil }
  override var actionKeys: (keys: [Key], help: String) {
    target === self ? super.actionKeys : target.actionKeys
  }
  override var canMove: Bool { lastTop > 0 || stops.count > 1 || target !== self && target.canMove }

  /// A link that has scrolled out of view is not what Enter means.
  override var target: Control { isVisible(stop) ? stops[stop].target : self }

  override func grows(_ axis: Axis) -> Bool { true }

  override func size(fitting offer: Size) -> Size {
    offer.height < Self.unbounded ? offer : content.size(fitting: offer)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    let size: Size = content.size(fitting: Size(width: rect.width, height: Self.unbounded))
    frame = rect
    lastTop = max(size.height - rect.height, 0)
    top = min(state.top, lastTop)
    stop = stops.index(of: state.stop)
    if !stops.isEmpty { canvas.findings.append { self.remember(stop: self.stop) } }
    for (index, control) in stops.enumerated() {
      control.isFocused = isFocused && index == stop
      control.focusInHolder = { [weak self] in
        self?.takeFocus()
        self?.remember(stop: index)
      }
    }
    canvas.clipped(to: rect) {
      content.draw(in: Rect(x: rect.x, y: rect.y - top, width: size.width, height: size.height), on: canvas)
    }
    canvas.onWheel(in: rect) { self.scroll(to: self.top + $0) }
    if lastTop > 0 {
      canvas.position = top == 0 ? "more ↓" : top == lastTop ? "end" : "\(100 * top / lastTop)%"
    }
  }

  override func move(_ motion: Motion) -> Bool {
    if isVisible(stop), stops[stop].move(motion) { return true }
    switch motion {
    case .up: return step(-1)
    case .down: return step(1)
    case .pageUp: return scroll(to: top - max(frame.height - 1, 1))
    case .pageDown: return scroll(to: top + max(frame.height - 1, 1))
    case .halfPageUp: return scroll(to: top - max(frame.height / 2, 1))
    case .halfPageDown: return scroll(to: top + max(frame.height / 2, 1))
    case .start, .end:
      remember(stop: motion == .start ? 0 : stops.count - 1)
      state.top = motion == .start ? 0 : lastTop
      return true
    }
  }

  override func reveal(_ control: Control) -> Bool {
    guard let holder = stops.first(where: { $0.reveal(control) }) else { return super.reveal(control) }
    state.top = max(top + min(holder.frame.y - frame.y, max(holder.frame.maxY - frame.maxY, 0)), 0)
    return true
  }

  /// Goes to the next stop if it is in view or one line from it, and otherwise scrolls a line.
  private func step(_ direction: Int) -> Bool {
    let next: Int = stop + direction
    guard isVisible(stop), isVisible(next) || isVisible(next, scrolledBy: direction) else {
      return scroll(to: top + direction)
    }
    remember(stop: next)
    if !isVisible(next) { state.top = top + direction }
    return true
  }

  /// Scrolls, and brings the focus along to the nearest stop in view.
  @discardableResult
  private func scroll(to line: Int) -> Bool {
    let line: Int = max(min(line, lastTop), 0)
    let inView: [Int] = stops.indices.filter { isVisible($0, scrolledBy: line - top) }
    state.top = line
    if let nearest = inView.min(by: { abs($0 - stop) < abs($1 - stop) }) { remember(stop: nearest) }
    return line != top
  }

  private func remember(stop: Int) {
    state.stop = stops.choice(at: stop)
  }

  private func isVisible(_ index: Int, scrolledBy lines: Int = 0) -> Bool {
    guard stops.indices.contains(index) else { return false }
    return stops[index].frame.maxY - lines > frame.y && stops[index].frame.y - lines < frame.maxY
  }
}
