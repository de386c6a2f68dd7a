import Terminal

/// An action of `.onKeyPress`, with the nodes of its view.
@MainActor
struct KeyHandler {
  let nodes: [Node]
  /// The number of `.onKeyPress` handlers that enclose this one.
  let depth: Int
  /// Returns whether it used the key.
  let action: (Key) -> Bool

  /// Offers the key to the action if the focus is in the view, and returns whether it was used.
  func handles(_ key: Key, focus: Focus) -> Bool {
    let controls: [Control] = nodes.flatMap(\.controls)
    let hasNoRival: Bool = focus.focused == nil || focus.focused?.target.kind == .scroll
    let hasFocus: Bool =
      controls.isEmpty ? hasNoRival : controls.contains(where: \.isFocused)
    return hasFocus && key != .control("c") && action(key)
  }
}
