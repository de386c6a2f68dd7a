extension View {
  /// While a gate is closed, shows another view in place of a type's screens and all screens above them.
  ///
  /// ```swift
  /// .navigationGate(for: OrderID.self, isOpen: session.isSignedIn) { SignIn() }
  /// ```
  ///
  /// The values stay on the path, so the requested screen appears once the gate opens. Until then none of its
  /// code runs, and no panel shows its title. Declare a gate wherever you can declare a destination, or
  /// around a `TabView`. A gate only hides screens: it does not encrypt the state file.
  ///
  /// - Parameters:
  ///   - type: The type of the values that the gate is for.
  ///   - applies: Which of those it is for, such as some of an enum's cases.
  ///   - isOpen: Whether the screens may show.
  ///   - content: What shows in their place. For links of its own, it needs a stack of its own.
  public func navigationGate<Value: Hashable>(
    for type: Value.Type, where applies: @escaping (Value) -> Bool = { _ in true }, isOpen: Bool,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    adjusting { context in
      guard !context.environment[.isProbe] else { return }
      let names: [String] = ValueType.of(type).names
      let view: DeclaredView = context.declaring { content().adjusting { $0.environment[.stackLevel] = nil } }
      let gate = Gate(
        id: context.identity ^ ObjectIdentifier(context.screen).hashValue, isOpen: isOpen, view: view
      ) { entry in
        if entry.isPushedView { return (entry.pushedView?.anyItem as? Value).map(applies) ?? false }
        return names.contains(entry.typeName) && entry.value(as: type).map(applies) != false
      }
      context.stackLevel?.ownGates.append(gate)
      context.environment[.gates].append(gate)
      context.screen.isGuarded = true
    }
  }

}

/// One `.navigationGate`, as the last walk of its screen declared it.
struct Gate {
  let id: Int
  let isOpen: Bool
  let view: DeclaredView
  let applies: (Entry) -> Bool
}

/// Finds where a path meets its first closed gate.
@MainActor
final class GateFinder {
  /// The path value of the placeholder entry that shows a gate's view.
  private struct Locked: Codable, StableNavigationName, CustomStringConvertible {
    static let navigationName: String = "a closed gate"

    var description: String { GateFinder.title }
  }

  /// The title for a gated screen when the gate's view is not available to provide one.
  nonisolated static let title: String = "Locked"

  /// The first closed gate on the path, the entry that it blocks, and the path up to its view.
  private(set) var closed: (gate: Gate, stopped: Entry, shown: NavigationPath)?
  /// Whether a screen behind the closed gate needs confirmation to leave.
  private var hidesQuestion: Bool = false

  /// Returns a gate's view, which confirms leaving on behalf of the screens that it hides.
  ///
  /// The question is generic, so that it reveals nothing about those screens.
  func view(of gate: Gate) -> DeclaredView {
    let view: some View = gate.view.view.confirmsLeaving(
      "Leave your unsaved changes?", when: hidesQuestion)
    return DeclaredView(view: AnyView(view), environment: gate.view.environment, revision: gate.view.revision)
  }

  /// Returns the path up to its first closed gate, with an entry for that gate's view on top.
  ///
  /// - Parameter levels: The screens of the path that have gates, bottom first.
  func visiblePart(of path: NavigationPath, guardedBy levels: [StackLevel]) -> NavigationPath {
    var open: NavigationPath = path
    var first: (gate: Gate, entry: Entry)?
    for level in levels {
      for gate in level.gates where !gate.isOpen {
        guard let entry = open.entries(above: level.depth).first(where: gate.applies) else { continue }
        open = open.below(entry)
        first = (gate, entry)
      }
    }
    guard let (gate, entry) = first else {
      closed = nil
      return path
    }
    if let closed, closed.stopped === entry, closed.gate.id == gate.id {
      open = closed.shown
    } else {
      open.append(Locked())
    }
    closed = (gate, entry, open)
    hidesQuestion = path.entries(above: entry.depth - 1).contains { $0.screen[\.asksToLeave] }
    return open
  }
}

extension LibraryKey<[Gate]> {
  /// The gates that the views around a stack declare.
  static let gates: LibraryKey = LibraryKey([], reach: .window)
}
