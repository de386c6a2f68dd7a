// Lets Forward reopen the sheets and split view editors that the user has closed.
extension Screen {
  /// Returns a record of the order and place in which a sheet or an editor is being closed.
  ///
  /// - Parameter staysHere: Whether it can be reopened only over the current screen.
  func closing(staysHere: Bool) -> SavedSheet.Closing {
    let latest: Int = layer.declared.closed.map(\.closing.number).max() ?? 0
    return SavedSheet.Closing(number: latest + 1, place: staysHere ? layer.placeName : nil)
  }

  /// The Forward key binding that reopens a closed screen: the latest with typed text, or else the latest.
  var reopening: KeyBinding? {
    guard !declared.closed.isEmpty else { return nil }
    let place: String = placeName
    let hasForward: Bool = stacks.contains { $0.saved.future.count > $0.depth }
    let offered: [ClosedScreen] = declared.closed.filter {
      ($0.closing.place ?? place) == place && ($0.isUrgent || !hasForward)
    }
    return offered.max { ($0.isUrgent ? 1 : 0, $0.closing.number) < ($1.isUrgent ? 1 : 0, $1.closing.number) }
      .map { closed in
        KeyBinding(.forward, .high) { _ in closed.reopen() }
      }
  }

  /// A hash of the current tabs and stacks, which changes when the user navigates somewhere else.
  private var placeName: String {
    var name = StableHash(front.environment[.tabKeys].joined(separator: "/"))
    for stack in stacks {
      name.combine("\(stack.depth) \(stack.saved.future.count) \(stack.path.top?.typeName ?? "")")
      name.combine(stack.path.top?.savedValue ?? "")
    }
    return name.description
  }
}
