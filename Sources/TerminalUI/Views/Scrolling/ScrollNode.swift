import Terminal

/// Draws the part of a scroll view's content that is in view, and moves through it.
final class ScrollNode: Control {
  /// The width that content has when it scrolls sideways.
  ///
  /// Longer lines still wrap.
  static let widest: Int = 10_000
  private static let sidewaysStep: Int = 8

  private let content: Node
  private let contentControls: [Control]
  private let isSideways: Bool
  private let followsEnd: Bool
  private let anchors: RowAnchors
  /// Nil unless the content is only text.
  private let finder: Finder?
  /// Whether this content has been drawn, after which its rows cannot have moved.
  private var isDrawn: Bool = false
  private var request: ScrollRequest?
  private var top: Int = 0
  private var left: Int = 0
  private var lastTop: Int = 0
  private var hasMoreAtRight: Bool = false
  private var stop: Int = 0

  init(_ content: Node, isSideways: Bool, anchors: RowAnchors, context: Context) {
    self.anchors = anchors
    self.content = content
    self.isSideways = isSideways
    contentControls = content.controls
    finder =
      contentControls.isEmpty && !context.isSensitive
      ? context.node(context.id(of: "finder")) { Finder() } : nil
    followsEnd = context.environment[.followsEnd]
    request = context.environment[.scrollRequest]
    super.init(.scroll, at: context.site(for: .scroll))
  }

  var state: ScrollState {
    get { self[\.scrolls] ?? ScrollState() }
    set { self[\.scrolls] = newValue }
  }

  override var stops: [Control] { contentControls }
  override var holdsOnlyText: Bool { !stops.isEmpty && stops.allSatisfy(\.holdsOnlyText) }
  override var action: (() -> Void)? { isVisible(stop) ? stops[stop].action : nil }
  override var actionKeys: (keys: [Key], help: String) {
    target === self ? super.actionKeys : target.actionKeys
  }
  override var canMove: Bool { lastTop > 0 || stops.count > 1 || target !== self && target.canMove }

  /// The current nested control, unless it has scrolled out of view, where Enter must not press it.
  override var target: Control {
    guard finder != nil, state.isTypingFind else { return isVisible(stop) ? stops[stop].target : self }
    return FindPrompt(of: self)
  }

  override var holderBindings: [KeyBinding] {
    guard finder != nil, !state.isTypingFind else { return [] }
    let start = KeyBinding([.character("/")], "find", lastTop > 0 ? .low : nil) { [self] _ in
      state.find = ""
      state.isTypingFind = true
    }
    guard !state.find.isEmpty else { return [start.givingWay] }
    let next = KeyBinding([.character("n"), .character("N")], "next match", .high) { [self] key in
      find(step: key == .character("n") ? 1 : -1)
    }
    return [
      start.givingWay, next.givingWay,
      KeyBinding([.escape], "clear", .essential) { _ in self.state.find = "" },
    ]
  }

  /// The keys that scroll sideways, without Left at the first column so that it still means Back.
  override var bindings: [KeyBinding] {
    let keys: [Key] =
      (left > 0 ? [.left, .character("h")] : []) + (hasMoreAtRight ? [.right, .character("l")] : [])
    guard isSideways, !keys.isEmpty else { return [] }
    var binding = KeyBinding(keys, "sideways", .normal) { key in
      let isLeft: Bool = key == .left || key == .character("h")
      self.state.left = max(self.left + (isLeft ? -Self.sidewaysStep : Self.sidewaysStep), 0)
    }
    binding.shortLabel = "←→"
    binding.runsNoAppCode = true
    return [binding]
  }

  override func grows(_ axis: Axis) -> Bool { true }

  override func size(fitting offer: Size) -> Size {
    guard offer.height >= Self.unbounded else { return offer }
    let size: Size = contentSize(in: offer.width)
    return Size(width: isSideways ? offer.width : size.width, height: size.height)
  }

  override func draw(in whole: Rect, on canvas: Canvas) {
    guard let finder, state.isTypingFind || !state.find.isEmpty, whole.height > 1 else {
      return drawContent(in: whole, on: canvas)
    }
    let rect: Rect = whole.inset(bottom: 1)
    if finder.matches == nil { search(in: rect.width) }
    drawContent(in: rect, on: canvas)
    finder.mark(
      state.find, current: finder.match(state.match), in: rect,
      origin: Point(x: rect.x - left, y: rect.y - top), on: canvas)
    let prompt: ArraySlice<Cell> = ([Cell]("/", Canvas.accent) + [Cell](state.find)).suffix(
      max(rect.width - 20, 1))
    let count = [Cell](state.find.isEmpty ? "" : "  " + finder.count(at: state.match), Canvas.faint)
    canvas.write(prompt + count, x: rect.x, y: rect.maxY)
    if state.isTypingFind, isFocused { canvas.buffer.cursor = Point(x: rect.x + prompt.count, y: rect.maxY) }
  }

  private func search(in width: Int) {
    layOut(in: contentSize(in: width))
    finder?.search(for: state.find, in: content)
  }

  /// Goes to the next or the previous match, or with a step of 0, to the first from the top line on.
  func find(step: Int) {
    search(in: frame.width)
    guard let matches = finder?.matches, !matches.isEmpty else { return }
    state.match =
      step == 0
      ? matches.firstIndex { $0.y >= top } ?? 0
      : (min(max(state.match, 0), matches.count - 1) + step + matches.count) % matches.count
    let match: Point = matches[state.match]
    remember(
      top: match.y < top || match.y >= top + frame.height / 2 ? min(max(match.y - 2, 0), lastTop + 1) : top)
    if isSideways, match.x < left || match.x + state.find.count > left + frame.width {
      state.left = max(match.x - frame.width / 2, 0)
    }
  }

  private func drawContent(in rect: Rect, on canvas: Canvas) {
    let size: Size = contentSize(in: rect.width)
    frame = rect
    lastTop = max(size.height - rect.height, 0)
    if followsEnd, !state.hasLeftEnd {
      top = lastTop
    } else {
      let wanted: Int = state.top
      let steady: Int =
        exchange(&isDrawn, with: true) ? wanted : anchors.top(inPlaceOf: wanted) { layOut(in: size) }
      top = min(steady, lastTop)
      if steady != wanted { canvas.findings.append { [self] in state.top = top } }
    }
    if let request = request.take() { carryOut(request, in: size) }
    stop = stops.index(of: state.stop)
    if !stops.isEmpty { canvas.findings.append { self.remember(stop: self.stop) } }
    for (index, control) in stops.enumerated() {
      control.isFocused = isFocused && index == stop
      control.focusInHolder = { [weak self] in
        self?.takeFocus()
        self?.remember(stop: index)
      }
    }
    left = isSideways ? min(state.left, size.width) : 0
    canvas.rightmost = 0
    let whole = Rect(x: rect.x - left, y: rect.y - top, width: size.width, height: size.height)
    anchors.remember(top: top, at: rect.y) {
      canvas.clipped(to: rect) { content.draw(in: whole, on: canvas) }
    }
    hasMoreAtRight = isSideways && exchange(&canvas.rightmost, with: 0) > rect.maxX
    guard lastTop > 0 else { return }
    if takesInput { canvas.onWheel(in: rect) { self.scroll(to: self.top + $0) } }
    switch top {
    case 0: canvas.position = "more ↓"
    case lastTop: canvas.position = "end"
    default: canvas.position = "\(100 * top / lastTop)%"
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
      state.left = 0
      remember(stop: motion == .start ? 0 : stops.count - 1)
      remember(top: motion == .start ? 0 : lastTop)
      return true
    }
  }

  override func reveal(_ control: Control) -> Bool {
    guard let holder = stops.first(where: { $0.reveal(control) }) else { return super.reveal(control) }
    remember(top: max(top + min(holder.frame.y - frame.y, max(holder.frame.maxY - frame.maxY, 0)), 0))
    return true
  }

  /// Focuses the next control if it is visible or one line out of view, and otherwise scrolls by a line.
  private func step(_ direction: Int) -> Bool {
    let next: Int = stop + direction
    guard isVisible(stop), isVisible(next) || isVisible(next, scrolledBy: direction) else {
      return scroll(to: top + direction)
    }
    remember(stop: next)
    if !isVisible(next) { remember(top: top + direction) }
    return true
  }

  /// Scrolls to `line`, and moves the focus to the nearest control that is then visible.
  @discardableResult
  private func scroll(to line: Int) -> Bool {
    let line: Int = max(min(line, lastTop), 0)
    let inView: [Int] = stops.indices.filter { isVisible($0, scrolledBy: line - top) }
    remember(top: line)
    if let nearest = inView.min(by: { abs($0 - stop) < abs($1 - stop) }) { remember(stop: nearest) }
    return line != top
  }

  private func contentSize(in width: Int) -> Size {
    content.size(fitting: Size(width: isSideways ? Self.widest : width, height: Self.unbounded))
  }

  /// Draws on an empty canvas, because a node learns its position only by being drawn.
  private func layOut(in size: Size) {
    content.draw(
      in: Rect(width: size.width, height: size.height), on: Canvas(size: Size(width: 0, height: 0)))
  }

  private func carryOut(_ request: ScrollRequest, in size: Size) {
    guard request.offset(in: content) != nil else { return }
    layOut(in: size)
    guard let target = request.frame else { return }
    top = max(min(request.top(showing: target.y..<target.maxY, height: frame.height, now: top), lastTop), 0)
    remember(top: top)
    if let first = stops.firstIndex(where: { $0.frame.maxY > target.y }) { remember(stop: first) }
  }

  private func remember(top: Int) {
    state.top = top
    state.hasLeftEnd = followsEnd && top < lastTop
  }

  private func remember(stop: Int) {
    state.stop = stops.choice(at: stop)
  }

  private func isVisible(_ index: Int, scrolledBy lines: Int = 0) -> Bool {
    guard stops.indices.contains(index) else { return false }
    return stops[index].frame.maxY - lines > frame.y && stops[index].frame.y - lines < frame.maxY
  }
}
