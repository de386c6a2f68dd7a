import Terminal

/// Draws a button, a link or a toggle, and runs its action as a press.
final class ButtonNode: Control {
  let role: ButtonRole?
  let label: Node
  /// The keys that press the button and their hint text, if they differ from the default ones.
  var ownKeys: (keys: [Key], help: String)?
  /// Ctrl-S or Esc, from the button's placement in a toolbar.
  var placementKey: Key?
  /// For a link, what to save of it with the screen that it pushes, and whether its value may hold a record.
  var link: (() -> (origin: LinkOrigin?, mayHoldRecord: Bool))?
  /// Whether a layer hides the button, which then gets no key.
  var isCovered: Bool = false
  private let shortcut: Shortcut?
  private let run: (() -> Void)?
  private let position: StableHash
  /// The pushed or presented screen that a Cancel button would close.
  private weak var page: Screen?
  private let isInDialog: Bool
  private let isInMenu: Bool
  private let isInvisible: Bool
  private let priority: KeyBinding.Priority
  /// The columns for the selection marker, or 0 in a list, which draws the marker and handles clicks itself.
  private let gutter: Int

  init(_ label: some View, role: ButtonRole? = nil, context: Context, action: (() -> Void)?) {
    let closeDialog: (() -> Void)? = context.environment[.closeDialog]
    var inner: Context = context
    run = action.map(context.addressingResults).map { own in
      {
        own()
        closeDialog?()
      }
    }
    position = context.position
    page = context.environment[.storageScreen]
    isInDialog = closeDialog != nil
    isInMenu = isInDialog && context.environment[.isInMenu]
    isInvisible = context.input == .invisible
    inner.environment.reset(.shortcut)
    inner.environment.reset(.turnsRow)
    inner.environment.reset(.isScrolled)
    if role == .destructive { inner.style.hue = .red }
    if action == nil || !context.environment.isEnabled { inner.style = Canvas.faint }
    self.role = role
    self.label = inner.node(of: label, along: .horizontal)
    priority = context.environment[.shortcutPriority]
    shortcut = context.environment[.shortcut]
    // In a dialog only Enter presses a button, so that letters or arrows typed ahead confirm nothing.
    if isInDialog { ownKeys = ([.enter], "choose") }
    gutter = context.environment[.isInListRow] ? 0 : Canvas.gutter
    super.init(.button, at: context.site(for: .button))
    if !context.environment.isEnabled { context.screen.declared.hasDisabledButton = true }
    if shortcut != nil, !isInDialog, !context.environment[.isInToolbar] {
      // A disabled button keeps its key from the others, and is not listed.
      context.screen.declared.keyWishes.append { self.keyWish(isListed: self.takesInput) }
    }
  }

  /// The action, or nil if the button takes no input.
  var perform: (() -> Void)? { takesInput ? { self.press() } : nil }

  override var cancels: Bool { takesInput && (role == .cancel || shortcut == .exact(.escape)) }

  /// Whether a dialog starts on the button.
  var isDefault: Bool { takesInput && shortcut == .exact(.enter) && role != .destructive }

  override var children: [Node] { [label] }
  override var takesInput: Bool { run != nil && super.takesInput }
  override var action: (() -> Void)? { perform }

  override var actionKeys: (keys: [Key], help: String) {
    ownKeys ?? super.actionKeys
  }

  /// What the button needs to get its keys, or nil if it cannot be seen.
  func keyWish(isListed: Bool = true, isInToolbar: Bool = false) -> KeyWish? {
    guard !isInvisible, !isCovered else { return nil }
    let words: String = words
    var owner: StableHash = position
    owner.combine(role == .destructive ? 1 : 0)
    // Save gets Ctrl-S, because its letter would be typed as text in a field.
    let titleKey: Key? = isCancel ? .escape : words == "Save" ? .control("s") : nil
    return KeyWish(
      button: owner, shortcut: shortcut, standardKey: isInToolbar ? placementKey ?? titleKey : nil,
      title: words,
      isDestructive: role == .destructive
    ) { [perform, priority, role] keys in
      let help: String = words.prefix(1).lowercased() + words.dropFirst()
      // Esc must still go back while Cancel is disabled, and Enter must still reach the focused control.
      let kept: [Key] = perform == nil ? keys.filter { $0 != .escape && $0 != .enter } : keys
      var binding = KeyBinding(kept, help, isListed ? priority : nil) { _ in perform?() }
      (binding.isEnabled, binding.isButton, binding.isDestructive) = (
        perform != nil, true, role == .destructive
      )
      return binding
    }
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
    guard gutter > 0 else { return }
    if isFocused { canvas.select(rect, highlighting: takesInput ? rect : nil) }
    guard takesInput else { return }
    canvas.onClick(in: rect) { point in
      self.takeFocus()
      self.click(at: point)
    }
  }

  override func click(at point: Point) {
    perform?()
  }

  var isCancel: Bool {
    role == .cancel || shortcut == .exact(.escape) || placementKey == .escape || words == "Cancel"
  }

  var pressKind: Press.Kind {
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

extension Node {
  /// The buttons in the node, disabled ones too.
  var buttons: [ButtonNode] { (self as? ButtonNode).map { [$0] } ?? children.flatMap(\.buttons) }
}

extension LibraryKey<Shortcut?> {
  static let shortcut: LibraryKey = LibraryKey(nil, reach: .screen)
}

extension LibraryKey<KeyBinding.Priority> {
  static let shortcutPriority: LibraryKey = LibraryKey(.high, reach: .screen)
}

extension LibraryKey<Bool> {
  static let isInMenu: LibraryKey = LibraryKey(false, reach: .layer)
  static let isInToolbar: LibraryKey = LibraryKey(false, reach: .screen)
}

extension LibraryKey<(() -> Void)?> {
  /// Closes the enclosing dialog, and is called by each of its buttons after the button's action.
  static let closeDialog: LibraryKey = LibraryKey(nil, reach: .layer)
}
