extension View {
  /// While a gate is closed, shows another view in place of a type's screens and all screens above them.
  ///
  /// ```swift
  /// .navigationGate(for: OrderID.self, isOpen: session.isSignedIn) { SignIn() }
  /// ```
  ///
  /// The values stay on the path, so the requested screen appears once the gate opens. Until then none of its
  /// code runs, and no panel shows its title. Declare a gate wherever you can declare a destination, or
  /// around a `TabView`.
  ///
  /// Closing a gate is a sign-out: it erases the screens behind it, with their text, from every file.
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
      if context.screen.isRunning { context.node { GateWatch() }.follow(gate, in: context) }
    }
  }
}

/// Erases the screens behind a gate when it closes, and those of an earlier launch when a press opens it.
private final class GateWatch: ViewNode {
  private var wasOpen: Bool?

  func follow(_ gate: Gate, in context: Context) {
    guard exchange(&wasOpen, with: gate.isOpen) == !gate.isOpen, context.graph.user.hasActed else { return }
    let level: StackLevel? = context.stackLevel
    let scope: Screen = level?.navigator?.host ?? context.screen
    func firstGated(_ stack: SavedStack) -> Entry? {
      stack.future.entries(above: stack === level?.navigator?.saved ? level?.depth ?? 0 : 0).first(
        where: gate.applies)
    }
    guard gate.isOpen else {
      // The walk closes the screens first, so that they write nothing more.
      return context.graph.later { scope.store?.eraseGated(on: scope.saved, firstGated: firstGated) }
    }
    guard context.isLate else { return }
    let refuse: SavedVisitor = { way in
      guard let stack = way.last?.stack, let entry = firstGated(stack),
        stack.future.entries(above: entry.depth - 1).contains(where: {
          $0.screen.holds { $0.isUsed && $0.hasShown }
        })
      else { return }
      if stack.path.contains(entry) { scope.graph.notices.post(Notices.anotherAccount, isProblem: true) }
      stack.erase(from: entry)
    }
    scope.saved.visit(refuse)
    for store in scope.graph.stores.all { store.window.stack.visit(refuse) }
  }
}

extension ScreenState {
  /// False for a screen that was pushed behind a closed gate, and so is nobody's yet.
  fileprivate var hasShown: Bool { title != nil || focus != nil || holdsText }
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

  private static let id: ViewID = ViewID("gate")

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
  func visiblePart(of path: NavigationPath, guardedBy levels: [StackLevel], root: Screen) -> NavigationPath {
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
      if closed.take() != nil { forgetView(on: root) }
      return path
    }
    if let closed, closed.stopped === entry, closed.gate.id == gate.id {
      open = closed.shown
    } else {
      if closed != nil { forgetView(on: root) }
      // The gate's view is in no path, so its screen is saved with the root.
      let screen: SavedScreen = root.saved[\.panes][Self.id]?.screens[""] ?? SavedScreen()
      root.saved[\.panes][Self.id, default: SavedPanes()].screens[""] = screen
      if let locked = NavigationPath([Locked()]).top { open.append(copyOf: locked, screen: screen) }
    }
    closed = (gate, entry, open)
    hidesQuestion = path.entries(above: entry.depth - 1).contains { $0.screen[\.asksToLeave] }
    return open
  }

  private func forgetView(on root: Screen) {
    guard let screen = root.saved[\.panes].removeValue(forKey: Self.id)?.screens[""] else { return }
    if root.graph.user.press?.finishes(screen) == true { root.graph.keeper.finish(screen, in: root.store) }
  }
}

extension LibraryKey<[Gate]> {
  /// The gates that the views around a stack declare.
  static let gates: LibraryKey = LibraryKey([], reach: .window)
}
