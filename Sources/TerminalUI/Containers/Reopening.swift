// Forward, for the sheets and editors that the user has closed over a window's screen or a sheet's.
extension Screen {
  /// A record that something is closing now.
  ///
  /// - Parameter staysHere: Whether it may come back only over the screen that shows.
  func closing(staysHere: Bool) -> SavedSheet.Closing {
    let latest: Int = layer.declared.closed.map(\.closing.number).max() ?? 0
    return SavedSheet.Closing(number: latest + 1, place: staysHere ? layer.placeName : nil)
  }

  /// The key that brings back whatever was closed last, if that can come back here.
  var reopening: KeyBinding? {
    guard !declared.closed.isEmpty else { return nil }
    let place: String = placeName
    let hasForward: Bool = stacks.contains { $0.saved.future.count > $0.depth }
    let offered: [ClosedScreen] = declared.closed.filter {
      ($0.closing.place ?? place) == place && ($0.isUrgent || !hasForward)
    }
    return offered.max { $0.closing.number < $1.closing.number }.map { closed in
      KeyBinding(.forward, .high) { _ in closed.reopen() }
    }
  }

  /// Names the screen that shows, and changes when the user goes somewhere new, as forward history does.
  private var placeName: String {
    var name = StableHash(front.environment[.tabKeys].joined(separator: "/"))
    for stack in stacks {
      name.combine("\(stack.depth) \(stack.saved.future.count) \(stack.path.top?.typeName ?? "")")
      name.combine(stack.path.top?.savedValue ?? "")
    }
    return name.description
  }
}
