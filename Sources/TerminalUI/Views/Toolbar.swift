import Terminal

/// What a toolbar's item is for.
///
/// All of them are in the hint line.
public struct ToolbarItemPlacement: Sendable {
  /// No special place.
  public static let automatic: ToolbarItemPlacement = ToolbarItemPlacement(key: nil)
  /// The screen's main action.
  public static let primaryAction: ToolbarItemPlacement = .automatic
  /// A button that the hint line shows only if it has room to spare.
  public static let secondaryAction: ToolbarItemPlacement = ToolbarItemPlacement(key: nil, priority: .low)
  /// A button that Ctrl-S presses too, which works in a text field.
  public static let confirmationAction: ToolbarItemPlacement = ToolbarItemPlacement(key: .control("s"))
  /// A button that Esc presses too, in the place of Back.
  public static let cancellationAction: ToolbarItemPlacement = ToolbarItemPlacement(key: .escape)

  fileprivate let key: Key?
  var priority: KeyBinding.Priority = .high
}

/// Buttons for a toolbar, with a placement.
public struct ToolbarItem: View, PrimitiveView {
  /// The buttons.
  public let body: AnyView

  /// Creates the item.
  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> some View) {
    body = content().adjusting { $0.environment[.shortcutPriority] = placement.priority }.wrapping { node in
      for button in node.buttons { button.secondKey = placement.key }
      return node
    }
  }
}

/// Several buttons for a toolbar, which one ``ToolbarItem`` can hold as well.
public typealias ToolbarItemGroup = ToolbarItem

extension View {
  /// Adds buttons that appear in the hint line and not in the screen.
  ///
  /// A button without a ``keyboardShortcut(_:modifiers:)`` gets the first free letter of its title.
  /// On the stack itself, the buttons work on every screen.
  public func toolbar(@ViewBuilder content: () -> some View) -> some View {
    let items = AnyView(content())
    return adjusting { context in
      for button in context.child(-2).node(of: items).buttons where button.shortcut == nil {
        // Give Save the key Ctrl-S too, because its letter would be typed as text in a field.
        if button.secondKey == nil, button.words == "Save" { button.secondKey = .control("s") }
        let taken: [Key] = context.screen.declared.shortcuts.flatMap(\.keys) + "bghjklqy".map(Key.character)
        let letters: String = button.words.lowercased().filter { $0.isASCII && $0.isLetter } + "1234567890"
        guard let key = letters.map(Key.character).first(where: { !taken.contains($0) }) else { continue }
        context.screen.declared.shortcuts.append(button.binding(for: key))
      }
    }
  }
}
