import Terminal

/// Something to do on Enter, a click or a shortcut.
public struct Button: View, PrimitiveView {
  /// The button.
  public let body: AnyView

  /// Creates a button with a title.
  public init(_ title: some StringProtocol, action: @escaping () -> Void) {
    self.init(role: nil, action: action) { Text(title) }
  }

  /// Creates a button with any label.
  public init(action: @escaping () -> Void, @ViewBuilder label: () -> some View) {
    self.init(role: nil, action: action, label: label)
  }

  /// Creates a button with a title and a role.
  public init(_ title: some StringProtocol, role: ButtonRole?, action: @escaping () -> Void) {
    self.init(role: role, action: action) { Text(title) }
  }

  /// Creates a button with a role and any label.
  public init(role: ButtonRole?, action: @escaping () -> Void, @ViewBuilder label: () -> some View) {
    let label: some View = label()
    body = AnyView { context, nodes in
      nodes.append(ButtonNode(label, role: role, context: context, action: action))
    }
  }
}

/// What a button is for, which decides its colour and its place in a dialog.
public enum ButtonRole: Sendable {
  /// It deletes something, and is red.
  case destructive
  /// It cancels a dialog, and the Back key presses it.
  case cancel
}

final class ButtonNode: Control {
  let role: ButtonRole?
  let shortcut: Key?
  /// The keys that press the button and their hint text, if they differ from the default ones.
  var ownKeys: (keys: [Key], help: String)?
  /// A key that presses a toolbar's button besides its letter.
  var secondKey: Key?
  /// For a link, what to save of it with the screen that it pushes, and whether its value may hold a record.
  var link: (() -> (origin: LinkOrigin?, mayHoldRecord: Bool))?
  let label: Node
  private let run: (() -> Void)?
  private let position: StableHash
  /// The pushed or presented screen that a Cancel button would close.
  private weak var page: Screen?
  private let isInDialog: Bool
  private let isInMenu: Bool
  private let priority: KeyBinding.Priority
  /// The columns for the selection marker, or 0 in a list, which draws the marker and handles clicks itself.
  private let gutter: Int

  init(_ label: some View, role: ButtonRole? = nil, context: Context, action: (() -> Void)?) {
    let closeDialog: (() -> Void)? = context.environment[.closeDialog]
    var inner: Context = context
    let own: (() -> Void)? = context.environment.isEnabled ? action.map(context.addressingResults) : nil
    run = own.map { own in
      {
        own()
        closeDialog?()
      }
    }
    position = context.position
    page = context.environment[.storageScreen]
    isInDialog = closeDialog != nil
    isInMenu = isInDialog && context.environment[.isInMenu]
    inner.environment.reset(.shortcut)
    inner.environment.reset(.turnsRow)
    inner.environment.reset(.isScrolled)
    if role == .destructive { inner.style.hue = .red }
    if own == nil { inner.style = Canvas.faint }
    self.role = role
    self.label = inner.node(of: label, along: .horizontal)
    priority = context.environment[.shortcutPriority]
    shortcut = context.environment[.shortcut]
    // In a dialog only Enter presses a button, so that letters or arrows typed ahead confirm nothing.
    if closeDialog != nil { ownKeys = ([.enter], "choose") }
    gutter = context.environment[.isInListRow] ? 0 : Canvas.gutter
    super.init(.button, at: context.site(for: .button))
    if let shortcut, perform != nil, closeDialog == nil {
      context.screen.declared.shortcuts.append(binding(for: shortcut))
    }
  }

  /// The action, or nil if the button is disabled and shows as dim text.
  var perform: (() -> Void)? { run.map { _ in { self.press() } } }

  /// Whether Back presses the button in a dialog.
  var cancels: Bool { perform != nil && (role == .cancel || shortcut == .escape) }

  override var children: [Node] { [label] }
  override var isFocusable: Bool { run != nil }
  override var action: (() -> Void)? { perform }

  override var actionKeys: (keys: [Key], help: String) {
    ownKeys ?? super.actionKeys
  }

  func binding(for key: Key) -> KeyBinding {
    let words: String = words
    let help: String = words.prefix(1).lowercased() + words.dropFirst()
    var binding = KeyBinding([key] + (secondKey.map { [$0] } ?? []), help, priority) { [perform] _ in
      perform?()
    }
    binding.isEnabled = perform != nil
    return binding
  }

  override func grows(_ axis: Axis) -> Bool { label.grows(axis) }

  override func size(fitting offer: Size) -> Size {
    let margins: Int = gutter + gutter / 2
    let size: Size = label.size(fitting: Size(width: offer.width - margins, height: offer.height))
    return Size(width: min(size.width + margins, offer.width), height: size.height)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    frame = rect
    label.draw(in: rect.inset(left: gutter, right: gutter / 2), on: canvas)
    guard gutter > 0, perform != nil else { return }
    if isFocused { canvas.select(rect, highlighting: rect) }
    canvas.onClick(in: rect) { point in
      self.takeFocus()
      self.click(at: point)
    }
  }

  override func click(at point: Point) {
    perform?()
  }

  private var pressKind: Press.Kind {
    let isCancel: Bool = cancels || secondKey == .escape || words == "Cancel"
    if link != nil || isCancel && isInDialog { return .link }
    if isCancel, !screen.graph.leaving.isConfirmed { return .cancel }
    return role == .destructive || isInDialog && !isInMenu ? .confirmation : .button
  }

  private func press() {
    let kind: Press.Kind = pressKind
    if kind == .cancel, let page, !screen.graph.leaving.allows(removing: [page], retry: press) { return }
    let link: (origin: LinkOrigin?, mayHoldRecord: Bool)? = link?()
    screen.graph.user.press(
      kind, of: position, on: screen, link: link?.origin, needsState: link?.mayHoldRecord ?? true
    ) {
      run?()
      return true
    }
  }
}

extension View {
  /// Gives a button or link another key, which works while it is selected.
  ///
  /// With `.return`, the action replaces that of Enter, and `→` still presses the button. The placement sets
  /// the key's priority in the hint line.
  public func keyAction(
    _ title: String, key: KeyEquivalent, placement: ToolbarItemPlacement = .automatic,
    perform action: @escaping () -> Void
  )
    -> some View
  {
    wrapping { node in
      for button in node.buttons {
        let press: () -> Void = button.screen.pressing(StableHash(title), action)
        button.extraBindings.append(
          KeyBinding([key.key(with: [])], title, placement.priority) { _ in press() })
      }
      return node
    }
  }

  /// Makes the view a button, unless it has controls of its own.
  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
    asButton(keys: nil, action: action)
  }

  /// - Parameter keys: The keys that press the button and their hint, or nil for the usual ones.
  func asButton(keys: (keys: [Key], help: String)?, action: @escaping () -> Void) -> AnyView {
    AnyView { context, nodes in
      let content: Node = context.node(of: self, along: context.axis)
      guard content.controls.isEmpty else { return nodes.append(content) }
      let button = ButtonNode(AnyView { $1.append(content) }, context: context, action: action)
      if let keys { button.ownKeys = keys }
      nodes.append(button)
    }
  }
}

extension View {
  /// Marks a dialog's buttons as the items of a menu, which confirm nothing.
  package func asMenuItems() -> some View {
    adjusting { $0.environment[.isInMenu] = true }
  }
}

extension LibraryKey<Bool> {
  fileprivate static let isInMenu: LibraryKey = LibraryKey(false, reach: .layer)
}

extension Node {
  /// The buttons in the node, disabled ones too.
  var buttons: [ButtonNode] { (self as? ButtonNode).map { [$0] } ?? children.flatMap(\.buttons) }
}

extension LibraryKey<Key?> {
  /// The key that `.keyboardShortcut` gives a button.
  static let shortcut: LibraryKey = LibraryKey(nil, reach: .screen)
}

extension LibraryKey<KeyBinding.Priority> {
  static let shortcutPriority: LibraryKey = LibraryKey(.high, reach: .screen)
}

extension LibraryKey<(() -> Void)?> {
  /// Closes the enclosing dialog, and is called by each of its buttons after the button's action.
  static let closeDialog: LibraryKey = LibraryKey(nil, reach: .layer)
}
