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
  /// A button that Esc presses, in the place of Back.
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
      for button in node.buttons { button.placementKey = placement.key }
      return node
    }
  }
}

/// Several buttons for a toolbar, which one ``ToolbarItem`` can hold as well.
public typealias ToolbarItemGroup = ToolbarItem

extension View {
  /// Adds buttons that appear in the hint line, and words that appear just above it.
  ///
  /// A button without a ``keyboardShortcut(_:modifiers:)`` gets the first free letter of its title, as a capital
  /// if it is destructive. Cancel gets only Esc. On the stack itself, the buttons work on every screen.
  public func toolbar(@ViewBuilder content: () -> some View) -> some View {
    let items = AnyView(content())
    return AnyView { outer, nodes in
      var bar: Context = outer.child(-2)
      bar.environment[.isInToolbar] = true
      // Several toolbars can be on one view, and their buttons must differ in position.
      let parts: [Node] = bar.child(outer.toolbars).nodes(of: items)
      let screen: Screen = outer.screen
      for button in parts.flatMap(\.buttons) {
        screen.declared.keyWishes.append {
          screen.declared.hidesToolbar ? nil : button.keyWish(isInToolbar: true)
        }
      }
      let others: [Node] = parts.filter(\.buttons.isEmpty)
      if outer.input != .invisible {
        screen.declared.status += others.filter(\.controls.isEmpty).map(\.plainText).filter { !$0.isEmpty }
      }
      var inner: Context = outer.distinguished(by: 0)
      inner.toolbars += 1
      inner.build(self, into: &nodes)
      nodes += others.filter { !$0.controls.isEmpty }
    }
  }

  /// Takes away the screen's toolbar, or the bar of the tab view that it is in, with their keys.
  package func hidingBars(toolbar: Bool, tabs: Bool) -> some View {
    adjusting { context in
      if toolbar { context.screen.declared.hidesToolbar = true }
      if tabs { context.screen.declared.hidesTabBar = true }
    }
  }
}
