extension View {
  /// Runs an action when the view appears, and again when its screen or tab comes back.
  public func onAppear(perform action: @escaping () -> Void) -> some View {
    followingPresence(noting: \.hasAppearance) { (node: AppearanceNode) in
      node.action = { [unowned node] old, new in
        if old == .absent || new == .shown && !node.startsOnce { action() }
      }
    }
  }

  /// Runs an action when the view is removed, its screen is covered or popped, or the user leaves its tab.
  public func onDisappear(perform action: @escaping () -> Void) -> some View {
    followingPresence { (node: AppearanceNode) in
      node.action = { old, _ in if old == .shown { action() } }
    }
  }

  /// Starts a task when the view appears.
  ///
  /// It is cancelled when the view disappears, which includes its screen being covered, and starts again when
  /// the view is back. It starts at once, so changes made before its first `await` show in the first frame.
  public func task(_ action: @escaping @MainActor () async -> Void) -> some View {
    followingPresence(noting: \.hasTask) { (node: TaskNode) in node.update(work: action, id: nil) }
  }

  /// Starts a task when the view appears, and restarts it whenever `id` changes.
  public func task(id: some Equatable, _ action: @escaping @MainActor () async -> Void) -> some View {
    followingPresence(noting: \.hasTask) { (node: TaskNode) in node.update(work: action, id: id) }
  }

  /// Runs a task as ``task(_:)`` does.
  ///
  /// It is on the main actor, so the priority changes nothing.
  public func task(priority: TaskPriority, _ action: @escaping @MainActor () async -> Void) -> some View {
    task(action)
  }

  /// Runs a task as ``task(id:_:)`` does, whatever the priority.
  public func task(
    id: some Equatable, priority: TaskPriority, _ action: @escaping @MainActor () async -> Void
  ) -> some View {
    task(id: id, action)
  }

  /// Runs an action with the old and the new value when a value changes.
  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
  ) -> some View {
    adjusting { context in
      if initial { context.noteWork(\.hasAppearance) }
      guard context.screen.isRunning else { return }
      let node: ChangeNode = context.node { ChangeNode() }
      let old: Value? = (exchange(&node.seen, with: [value]) as? [Value])?.first
      guard old != .some(value), old != nil || initial else { return }
      context.graph.later { action(old ?? value, value) }
    }
  }

  /// Runs an action when a value changes.
  public func onChange(
    of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void
  ) -> some View {
    onChange(of: value, initial: initial) { _, _ in action() }
  }

  /// Runs an action with the new value when a value changes.
  public func onChange<Value: Equatable>(
    of value: Value, perform action: @escaping (Value) -> Void
  ) -> some View {
    onChange(of: value) { _, new in action(new) }
  }

  /// Handles URLs from the command line, after restoring, and from the go-to prompt.
  public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View {
    adjusting { $0.screen.declared.urlHandlers.append(action) }
  }
}

/// The value that `.onChange` saw last.
private final class ChangeNode: ViewNode {
  /// The last value, wrapped in an array so that a nil value differs from no value yet.
  var seen: Any?

  override var watchesWhileCovered: Bool { true }
}
