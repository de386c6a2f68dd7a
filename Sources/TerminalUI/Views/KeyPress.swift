import Terminal

/// A key that the user has pressed.
public struct KeyPress: Sendable {
  /// Whether a handler has used a key.
  public enum Result: Sendable {
    /// The handler used the key, so nothing else receives it.
    case handled
    /// The handler did not use the key, so it has its usual effect.
    case ignored
  }

  /// The key, without its modifiers.
  public let key: KeyEquivalent
  /// The text that the key types, if any.
  public let characters: String
  /// Control or Option if that was held with a letter, and Shift for a capital.
  public let modifiers: EventModifiers

  init(_ pressed: Key) {
    let plain: Key
    switch pressed {
    case .character(let character): (plain, modifiers) = (pressed, character.isUppercase ? .shift : [])
    case .control(let letter): (plain, modifiers) = (.character(letter), .control)
    case .backTab: (plain, modifiers) = (.tab, .shift)
    case .controlLeft: (plain, modifiers) = (.left, .control)
    case .controlRight: (plain, modifiers) = (.right, .control)
    default: (plain, modifiers) = (pressed.withoutAlt ?? pressed, pressed.withoutAlt == nil ? [] : .option)
    }
    key = KeyEquivalent(key: plain)
    let named: [Key: String] = [.enter: "\r", .tab: "\t", .escape: "\u{1B}", .backspace: "\u{7F}"]
    characters = if case .character(let character) = plain { String(character) } else { named[plain] ?? "" }
  }
}

extension View {
  /// Calls an action with each key before any other handling, while the focus is in this view.
  ///
  /// The innermost action is called first. It receives the letters meant for a text field inside, but never
  /// Ctrl-C. Unlike a toolbar's keys, these keys are not listed in the hint line.
  public func onKeyPress(action: @escaping (KeyPress) -> KeyPress.Result) -> some View {
    AnyView { context, nodes in
      let start: Int = nodes.count
      let depth: Int = context.environment[.keyHandlerDepth]
      var inner: Context = context
      inner.environment[.keyHandlerDepth] = depth + 1
      inner.build(self, into: &nodes)
      guard context.screen.mode == .shown, context.input == .open else { return }
      let handler = KeyHandler(nodes: Array(nodes[start...]), depth: depth) { key in
        context.graph.user.press(.button, of: context.position, on: context.screen) {
          action(KeyPress(key)) == .handled
        }
      }
      context.screen.declared.keyHandlers.append(handler)
    }
  }

  /// Calls an action for one key before any other handling, while the focus is in this view.
  public func onKeyPress(_ key: KeyEquivalent, action: @escaping () -> KeyPress.Result) -> some View {
    onKeyPress { $0.key == key && $0.modifiers.isSubset(of: .shift) ? action() : .ignored }
  }

  /// Calls an action for any of `keys` before any other handling, while the focus is in this view.
  public func onKeyPress(keys: Set<KeyEquivalent>, action: @escaping (KeyPress) -> KeyPress.Result)
    -> some View
  {
    onKeyPress { keys.contains($0.key) ? action($0) : .ignored }
  }

  /// Lets a view that has no controls take the focus, for ``onKeyPress(action:)``.
  public func focusable(_ isFocusable: Bool = true) -> some View {
    isFocusable ? asButton(keys: ([], "")) {} : AnyView(self)
  }
}

extension LibraryKey<Int> {
  fileprivate static let keyHandlerDepth: LibraryKey = LibraryKey(0, reach: .layer)
}
