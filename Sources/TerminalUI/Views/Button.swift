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
  ///
  /// On a button, a double tap is the key `.`.
  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
    AnyView { context, nodes in
      // Enter is the single tap, on a view that has both.
      let single: () -> Void = count == 1 ? action : context.environment[.singleTap] ?? action
      let button: AnyView = adjusting { $0.environment[.singleTap] = count == 1 ? action : nil }.asButton(
        keys: nil, action: single)
      context.build(
        count == 1 ? button : AnyView(button.keyAction("double tap", key: ".", perform: action)), into: &nodes
      )
    }
  }

  /// - Parameter keys: The keys that press the button and their hint, or nil for the usual ones.
  func asButton(keys: (keys: [Key], help: String)?, action: @escaping () -> Void) -> AnyView {
    AnyView { context, nodes in
      let content: Node = context.node(of: self, along: context.axis)
      guard content.controls.isEmpty, content.buttons.isEmpty else { return nodes.append(content) }
      let button = ButtonNode(AnyView { $1.append(content) }, context: context, action: action)
      if let keys { button.ownKeys = keys }
      nodes.append(button)
    }
  }
}

extension View {
  /// Marks a dialog's buttons as the items of a menu, which confirm nothing.
  func asMenuItems() -> some View {
    adjusting { $0.environment[.isInMenu] = true }
  }
}

extension LibraryKey<(() -> Void)?> {
  fileprivate static let singleTap: LibraryKey = LibraryKey(nil, reach: .screen)
}
