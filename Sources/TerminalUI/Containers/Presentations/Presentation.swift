import Terminal

/// One instance of a sheet, a full-screen cover or a dialog.
final class Presentation: Modal {
  enum Style {
    case sheet, cover, dialog
  }

  let id: ViewID
  let front: Screen
  var closingKeys: [Key] = Command.back.entry.keys
  /// Ends the presentation, by writing to the app's binding.
  var close: () -> Void = {}
  /// Handles the Back key.
  var back: (Key) -> Void = { _ in }
  private let style: Style
  /// Whether a result was sent, which prevents a second one before the screen closes in the next walk.
  private var hasReturned: Bool = false

  /// Closes this presentation, and never a later one from the same view.
  private lazy var dismiss: DismissAction = DismissAction { [weak self] result in
    guard let self, !front.isClosed else { return }
    if let result, !exchange(&hasReturned, with: true) { front.sendBeneath(result) }
    close()
    front.graph.invalidate()
  }

  init(_ id: ViewID, style: Style, saved: SavedScreen, in store: Store?, over base: Screen) {
    self.id = id
    self.style = style
    front = Screen(saved, in: store, on: base, isPresented: true)
    front.isDialog = style == .dialog
  }

  /// Walks the content with the presenting view's environment, minus its stack, tab and list values.
  func update(_ content: AnyView, in outer: Context) {
    var context: Context = outer
    context.environment.leave(.layer)
    context.environment[.storageScreen] = front
    context.environment[.dismiss] = dismiss
    let window = Rect(width: outer.graph.size.width, height: outer.graph.size.height)
    context.width = (style == .cover ? window : Self.sheet(in: window).map(Self.inside) ?? window).width
    let isTooDeep: Bool = !isDialog && id != SavedSheet.panel && front.nesting > Context.deepestNesting
    front.update(isTooDeep ? AnyView(Context.nestingRefusal) : content, in: context)
  }

  /// Closes the screen, and drops the closures, which may refer back to this object.
  func end(_ reason: ViewNode.Removal = .stateWaits) {
    front.close(reason)
    close = {}
    back = { _ in }
  }

  func closeByUser() {
    back(.left)
  }

  var isDialog: Bool { style == .dialog }
  var trail: [TrailPart] { isDialog ? [] : front.trail }

  var bindings: [KeyBinding] {
    guard front.declared.refusesDismissal else {
      return [KeyBinding(closingKeys, isDialog ? "cancel" : "close", .essential, action: back)]
    }
    return [
      KeyBinding(closingKeys, "close") { [notices = front.graph.notices] _ in
        notices.post(Notices.backRefusal, isProblem: true)
      }
    ]
  }

  func drawBackdrop(in area: Rect, on canvas: Canvas) -> Rect {
    canvas.recede()
    let border: Rect? =
      switch style {
      case .dialog: dialog(in: area)
      case .sheet: Self.sheet(in: area)
      case .cover: nil
      }
    guard let box = border else {
      canvas.fill(area, with: .blank)
      return area
    }
    canvas.drawBox(box, title: isDialog ? nil : front.front.shownTitle)
    return Self.inside(box)
  }

  /// A sheet's border, or nil in a window so small that the sheet fills it.
  private static func sheet(in area: Rect) -> Rect? {
    guard area.width >= 40, area.height >= 14 else { return nil }
    let width: Int = min(area.width - (area.width < 56 ? 2 : 6), 90)
    return centre(Size(width: width, height: min(area.height - 2, 30)), in: area)
  }

  private func dialog(in area: Rect) -> Rect? {
    let width: Int = min(area.width - 4, 52)
    let size: Size = front.node.size(fitting: Size(width: width, height: Node.unbounded))
    guard size.height + 2 <= area.height else { return nil }
    return Self.centre(Size(width: min(max(size.width, 28), width) + 4, height: size.height + 2), in: area)
  }

  private static func centre(_ size: Size, in area: Rect) -> Rect {
    let x: Int = area.x + (area.width - size.width) / 2
    let y: Int = area.y + (area.height - size.height) / 2
    return Rect(x: x, y: y, width: size.width, height: size.height)
  }

  private static func inside(_ box: Rect) -> Rect { box.inset(top: 1, left: 2, bottom: 1, right: 2) }
}
