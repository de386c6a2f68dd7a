// Finds the parts of a path that can be saved, which depends on its screens as well as its values.
extension NavigationPath {
  /// Whether the user has typed anything on the screens above a depth.
  package func holdsText(above depth: Int = 0) -> Bool {
    entries(above: depth).contains(where: \.screen.state.holdsText)
  }

  /// The lowest entry that is not Codable and has no stand-in either.
  package var firstUnsaved: Entry? {
    entries.first { $0.json == nil && $0.screen[\.standIn] == nil }
  }

  /// The path below its first transient screen.
  var belowTransient: NavigationPath {
    below(entries.first { $0.screen[\.isTransient] })
  }

  /// The part of the path that a state file can hold.
  var savedPart: NavigationPath { below(firstUnsaved) }

  /// The path below the first restored entry that has no JSON and whose value has not been recovered yet.
  package var withValues: NavigationPath {
    let waiting: Entry? = entries.first { $0.json == nil && $0.value == nil }
    return below(waiting)
  }
}

extension Entry {
  /// The value's JSON or its stand-in, which is the same after a relaunch.
  package var savedValue: String {
    switch json == nil ? screen[\.standIn] : nil {
    case .enumCase(let text), .link(let text): text
    case nil: json ?? ""
    }
  }
}
