// Follows the active containers from a screen down to the screen that has the keyboard.
extension Screen {
  private var containers: [any Container] {
    guard !declared.idleContainers.isEmpty else { return declared.containers }
    let active: [any Container] = declared.containers.filter { one in
      !declared.idleContainers.contains { $0 === one }
    }
    return active.isEmpty && declared.cover == nil ? declared.containers : active
  }

  var activeContainer: (any Container)? {
    guard containers.count > 1, let id = saved[\.activeContainer] else { return containers.first }
    return containers.first { $0.id == id } ?? containers.first
  }

  /// This screen and its active descendants, ending with the front screen.
  var chain: [Screen] { [self] + (activeContainer?.front.chain ?? []) }

  /// The innermost active screen, whose saved state has the focus.
  var front: Screen { activeContainer?.front.front ?? self }

  var shownTitle: String {
    declared.title ?? fallbackTitle ?? parent?.shownTitle ?? StateDirectory.executableName
  }

  var trail: [TrailPart] {
    (activeContainer ?? declared.containers.first)?.trail ?? [
      TrailPart(count: 1, title: { _ in self.shownTitle }, jump: { _ in })
    ]
  }

  /// The innermost visible screens, of which there are several if screens are side by side.
  var leaves: [Screen] {
    containers.isEmpty ? [self] : containers.flatMap(\.children).flatMap(\.leaves)
  }

  /// Makes this screen and its ancestors active, so that it receives keys.
  func activate() {
    guard let parent else { return }
    if isAside, let container = parent.containers.first(where: { $0.children.contains { $0 === self } }) {
      if parent.containers.count > 1 { parent.saved[\.activeContainer] = container.id }
      container.activate(self)
    }
    parent.activate()
  }

  func focus(on control: Control) {
    activate()
    let number: Int = layer.node.controls.firstIndex { $0 === control } ?? 0
    front.saved[\.focus] = .control(ControlChoice(id: control.id, number: number, name: control.name))
  }
}
