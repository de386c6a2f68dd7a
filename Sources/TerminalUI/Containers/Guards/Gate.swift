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

/// Finds where a path meets its first closed gate, at a cost that does not grow with the depth.
@MainActor
final class GateFinder {
  /// The path value of the placeholder entry that shows a gate's view.
  private struct Locked: Codable, StableNavigationName, CustomStringConvertible {
    static let navigationName: String = "a closed gate"

    var description: String { GateFinder.title }
  }

  /// The title for a gated screen when the gate's view is not available to provide one.
  nonisolated static let title: String = "Locked"
  /// How many top entries are tested again each time, since a gate's `where` may depend on changing state.
  private static let retested: Int = 8

  /// The first closed gate on the path, the entry that it blocks, and the entry shown instead.
  private(set) var closed: (gate: Gate, stopped: Entry, standIn: Entry)?
  /// For each closed gate: the part of the path that it lets through, and the entry that it stops, if any.
  private var findings: [Int: (passed: NavigationPath, stopped: Entry?)] = [:]

  /// Whether a screen behind the closed gate needs confirmation to leave, cached for the path's `top` entry.
  private var hiddenQuestion: (top: Entry?, isThere: Bool) = (nil, false)

  /// Returns a gate's view, which confirms leaving on behalf of the screens that it hides.
  ///
  /// The question is generic, so that it reveals nothing about those screens.
  func view(of gate: Gate) -> DeclaredView {
    let view: some View = gate.view.view.confirmsLeaving(
      "Leave your unsaved changes?", when: hiddenQuestion.isThere)
    return DeclaredView(view: AnyView(view), environment: gate.view.environment, revision: gate.view.revision)
  }

  /// Returns the path up to its first closed gate, with an entry for that gate's view on top.
  ///
  /// - Parameter levels: The screens of the path that may have gates, bottom first.
  func visiblePart(of path: NavigationPath, guardedBy levels: [StackLevel]) -> NavigationPath {
    let earlier: [Int: (passed: NavigationPath, stopped: Entry?)] = exchange(&findings, with: [:])
    var first: (gate: Gate, entry: Entry)?
    for level in levels where level.depth < first?.entry.depth ?? .max {
      for gate in level.gates where !gate.isOpen {
        var entry: Entry? = earlier[gate.id]?.stopped
        if entry.map({ path.contains($0) && gate.applies($0) }) != true {
          let passed: Int = min(
            earlier[gate.id]?.passed.depthShared(with: path) ?? 0, path.count - Self.retested)
          entry = path.entries(above: max(passed, level.depth)).first(where: gate.applies)
        }
        findings[gate.id] = (path.below(entry), entry)
        if let entry, entry.depth < first?.entry.depth ?? .max { first = (gate, entry) }
      }
    }
    if first?.entry !== closed?.stopped || first != nil && hiddenQuestion.top !== path.top {
      let hidden: [Entry] = first.map { path.entries(above: $0.entry.depth - 1) } ?? []
      hiddenQuestion = (path.top, hidden.contains { $0.screen[\.asksToLeave] })
    }
    closed = first.map { ($0.gate, $0.entry, standIn(for: $0.entry, at: $0.gate)) }
    return closed.map { NavigationPath(top: $0.standIn) } ?? path
  }

  private func standIn(for entry: Entry, at gate: Gate) -> Entry {
    if let closed, closed.stopped === entry, closed.gate.id == gate.id { return closed.standIn }
    return Entry(Locked(), parent: entry.parent)
  }
}

extension LibraryKey<[Gate]> {
  /// The gates that the views around a stack declare.
  static let gates: LibraryKey = LibraryKey([], reach: .window)
}
