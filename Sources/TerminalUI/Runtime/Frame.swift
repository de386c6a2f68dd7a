import Terminal

/// What the user is looking at: the drawn screen, and what each key and click means on it.
@MainActor
struct Frame {
  let canvas: Canvas
  let fault: String?
  let commands: Commands
  private let bindings: [KeyBinding]
  private let field: FieldNode?

  init(of window: Window) {
    let size: Size = window.device.size
    let app: Page = window.graph.evaluate(width: size.width - 2 * Chrome.margin)
    canvas = Canvas(size: size)
    fault = window.graph.fault
    commands = Commands(window: window, app: app)
    let chrome: Chrome = Chrome(on: canvas, fault: fault)
    var focus: Focus = Focus(in: app.node, of: commands.top.screen)
    canvas.clipped(to: chrome.content) { [canvas] in app.node.draw(in: chrome.content, on: canvas) }
    var bindings: [KeyBinding] = commands.bindings(focus: focus)
    if let panel = commands.openPanel {
      let page: Page = commands.page(for: panel, covering: bindings, width: chrome.content.width)
      canvas.clear()
      focus = Focus(in: page.node, of: page.screen)
      canvas.clipped(to: chrome.content) { [canvas] in page.node.draw(in: chrome.content, on: canvas) }
      bindings = commands.bindings(of: panel, page: page, focus: focus)
    }
    self.bindings = bindings
    field = focus.field
    chrome.draw(trail: commands.trail, heading: commands.openPanel?.title)
    chrome.draw(hints: bindings, notices: window.graph.notices.current)
  }

  func handle(_ event: Event) {
    switch event {
    case .key(.character(let character)) where field != nil: field?.insert(String(character))
    case .key(let key): bindings.first { $0.keys.contains(key) }?.action(key)
    case .paste(let text): field?.insert(text)
    case .click(let point): canvas.click(at: point)
    case .wheel(let notches, let point): canvas.turnWheel(by: notches, at: point)
    }
  }
}
