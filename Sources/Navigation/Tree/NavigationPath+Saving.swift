// Finds the parts of a path that can be saved, which depends on its screens as well as its values.
extension NavigationPath {
  /// Whether the user has typed anything on the screens above a depth.
  package func holdsText(above depth: Int = 0) -> Bool {
    entries(above: depth).contains(where: \.screen.state.holdsText)
  }

  /// The lowest entry that is not Codable and has no stand-in either.
  package var firstUnsaved: Entry? {
    entries.first { $0.json == nil && $0.value != nil && $0.screen[\.standIn] == nil }
  }

  /// The lowest entry for whose value a file has nothing that could bring it back.
  var firstValueless: Entry? { entries.first { $0.screen.holds { $0.digest != nil && $0.standIn == nil } } }

  /// The path below its first transient screen.
  var belowTransient: NavigationPath {
    below(entries.first { $0.screen[\.isTransient] })
  }

  /// The path below the first entry that must be checked before it shows.
  package var ready: NavigationPath { below(entries.first(where: \.needsCheck)) }
}

extension Entry {
  /// Whether the entry is returning, and its value, its state or the user's consent has yet to be found.
  package var needsCheck: Bool {
    json == nil && value == nil
      || screen.holds { state in
        guard state.isReturning else { return state.linkCheck == .disabled }
        return state.standIn?.isRecord == true || state.linkCheck == .disabled || state.opening.needsConsent
          || state.opening.showsRecord || !state.opening.changes.isEmpty
      }
  }

  /// The value's JSON or its stand-in, which is the same after a relaunch.
  package var savedValue: String {
    switch screen[\.standIn] {
    case .enumCase(let text), .link(let text), .record(let text): text
    case nil: json ?? ""
    }
  }
}
