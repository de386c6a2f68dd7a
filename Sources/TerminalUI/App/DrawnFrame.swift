import Terminal

/// A drawn frame, with the key bindings and click targets that apply to it.
@MainActor
struct DrawnFrame {
  let canvas: Canvas
  /// The window's root screen.
  let app: Screen
  /// The uppermost layer, which has the keyboard.
  let layer: Screen
  /// Where that layer is drawn.
  let area: Rect
  let front: Screen
  let isDialog: Bool
  let focus: Focus
  let keys: KeyMap
  private let hints: HintLine

  /// Draws the last walk, reusing key bindings and hints from an `earlier` frame of the same walk.
  init(of app: Screen, in window: Window, status: Notices.Notice?, after earlier: DrawnFrame? = nil) {
    let canvas = Canvas(size: window.device.size)
    let chrome = Chrome(on: canvas, header: app.declared.header, status: status, sideWidth: window.paneWidth)
    var commands = Commands(app: app, windowKeys: window.keys)
    var trail: [TrailPart] = app.trail
    var contentArea: Rect = chrome.content
    func draw(_ layer: Screen, in area: Rect) -> Focus {
      let focus = Focus(in: layer.node, of: layer.front)
      canvas.clipped(to: area) { layer.node.draw(in: area, on: canvas) }
      let start: Rect = (focus.focused?.target.frame ?? area).intersection(area)
      canvas.buffer.focus = canvas.buffer.focus ?? Point(x: start.x, y: start.y)
      contentArea = area
      return focus
    }
    func present(_ modal: any Modal) -> Focus {
      commands.modal = modal
      return draw(modal.front, in: modal.drawBackdrop(in: chrome.content, on: canvas))
    }
    var focus: Focus = draw(app, in: chrome.content)
    // Collect a layer's modals after drawing it, because list rows are built then and may present one.
    func presentModals() {
      var waiting: [any Modal] = commands.layer.declared.modals
      while !waiting.isEmpty {
        let modal: any Modal = waiting.remove(at: waiting.firstIndex { !$0.isDialog } ?? 0)
        focus = present(modal)
        trail = trail.map { TrailPart(count: $0.count, title: $0.title) { _ in } } + modal.trail
        waiting += modal.front.declared.modals
      }
    }
    presentModals()
    let hasSheet: Bool = commands.stack == nil && commands.modal?.isDialog == false
    let pane = RouterPane(
      stack: commands.stack ?? app.stacks.last, hasSheet: hasSheet, moves: app.graph.moves)
    if let report = window.buildReport { focus = present(report.modal(over: app)) }
    let front: SavedScreen = commands.layer.front.saved
    while let (panel, modal) = window.panels.presentation(over: commands, focus: focus) {
      commands.panel = panel
      focus = present(modal)
      presentModals()
    }
    if chrome.side.width > 0 { pane.draw(in: chrome.side, on: canvas) }
    let earlier: DrawnFrame? = commands.panel == nil ? earlier : nil
    let keys = KeyMap(focus: focus, in: earlier?.keys.surroundings ?? commands.surroundings)
    self.keys = keys
    hints =
      earlier.flatMap { $0.keys.looksLike(keys) ? $0.hints : nil }
      ?? HintLine(keys.working { $0.priority != nil }, width: chrome.content.width + chrome.side.width)
    let chain: [Screen] = commands.layer.chain
    chrome.draw(
      trail: Trail(trail) { front[\.sheets][SavedSheet.panel] = nil },
      heading: commands.panel?.title ?? chain.compactMap(\.declared.subtitle).last)
    let words: [String] =
      canvas.tip.map { [$0] } ?? chain.flatMap { $0.declared.hidesToolbar ? [] : $0.declared.status }
    chrome.draw(
      hints: hints, for: keys, notices: app.graph.notices.current, words: words.joined(separator: " · "))
    self.canvas = canvas
    self.app = app
    self.focus = focus
    (layer, area) = (commands.layer, contentArea)
    self.front = commands.layer.front
    isDialog = commands.modal?.isDialog == true
  }

  var field: Control? { focus.field }

  /// Saves the state that drawing computed, and applies pending focus changes.
  ///
  /// Returns whether the frame must be made again.
  func settle() -> Bool {
    if focus.followLoading() { return true }
    // A list would otherwise save the row that stands in for the missing one.
    for finding in canvas.findings where !focus.isAway { finding() }
    focus.remember()
    let arrival: Screen.Arrival? = layer.chain.compactMap { $0.arrival.take() }.first
    if let arrival, focus.settle(after: arrival) { return true }
    layer.declared.focusLinks.reconcile(with: focus)
    return false
  }

  /// Whether an event needs only a redraw and no new walk, as moving the selection or opening a panel does.
  func canBeRedrawn(after event: Event) -> Bool {
    guard !app.graph.dependsOnDrawing else { return false }
    if case .wheel = event { return true }
    guard case .key(let key) = event else { return false }
    return keys[key]?.runsNoAppCode == true && layer.chain.allSatisfy(\.declared.keyHandlers.isEmpty)
  }

  func handle(_ event: Event) {
    for screen in layer.chain { screen.endRestoring() }
    // A dialog's buttons act for the button that opened the dialog.
    if !isDialog { app.graph.asker = (front.saved, []) }
    switch event {
    case .key(let key) where offerToHandlers(key): break
    case .key(.character(let character)) where field != nil: field?.insert(String(character))
    case .key(let key): keys[key]?.action(key)
    case .paste(let text): field?.insert(text)
    case .unambiguousKey, .escapeWithdrawn: break
    case .click(let point), .repeatedClick(let point): canvas.click(at: point)
    case .wheel(let notches, let point): canvas.turnWheel(by: notches, at: point)
    }
  }

  /// Returns whether one of the app's `.onKeyPress` actions has used a key.
  func offerToHandlers(_ key: Key) -> Bool {
    layer.chain.flatMap(\.declared.keyHandlers).sorted { $0.depth > $1.depth }
      .contains { $0.handles(key, focus: focus) }
  }
}
