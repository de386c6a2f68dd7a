/// One of Apple's symbols, such as `plus.circle.fill`, as a terminal can show it.
package struct Symbol {
  /// Glyphs that are one column wide in every terminal, keyed by the leading words of a symbol's name.
  private static let glyphs: [String: String] = [
    "arrow.backward": "←", "arrow.clockwise": "↻", "arrow.down": "↓", "arrow.forward": "→", "arrow.left": "←",
    "arrow.right": "→", "arrow.up": "↑", "checkmark": "✓", "largecircle": "●", "chevron.backward": "‹",
    "chevron.down": "↓",
    "chevron.forward": "›", "chevron.left": "‹", "chevron.right": "›", "chevron.up": "↑", "circle": "○",
    "circle.fill": "●", "ellipsis": "…", "envelope": "✉", "exclamationmark": "!", "clock": "◷",
    "hourglass": "⧗", "flag": "⚑", "gear": "⚙",
    "gearshape": "⚙", "heart": "♡", "heart.fill": "♥", "house": "⌂", "info": "i", "list": "≡",
    "magnifyingglass": "⌕",
    "minus": "-", "music": "♪", "pencil": "✎", "person": "☺", "play": "▸", "plus": "+", "questionmark": "?",
    "square": "□", "square.and.pencil": "✎", "star": "☆", "star.fill": "★", "xmark": "✕",
    "bolt": "ϟ", "bookmark": "⚐", "calendar": "▦", "camera": "◉", "checklist": "☑", "cloud": "☁",
    "doc": "▤", "folder": "▭", "globe": "⊕", "location": "⌖", "lock": "⚿", "map": "⌖", "mappin": "⌖",
    "moon": "☾",
    "paperplane": "➤", "pause": "‖", "phone": "☎", "photo": "▣", "sun": "☼", "trash": "✗",
  ]
  /// The word that a key hint uses for a symbol whose name does not describe its purpose.
  private static let meanings: [String: String] = [
    "arrow.backward": "back", "arrow.clockwise": "reload", "arrow.left": "back", "checkmark": "done",
    "chevron.backward": "back", "chevron.left": "back", "ellipsis": "more", "gear": "settings",
    "gearshape": "settings",
    "house": "home", "magnifyingglass": "search", "minus": "remove", "pencil": "edit", "plus": "add",
    "square.and.arrow.up": "share", "square.and.pencil": "new", "trash": "delete", "slider": "options",
    "line.3.horizontal": "menu", "line.3.horizontal.decrease": "filter", "arrow.up.arrow.down": "sort",
    "person": "profile", "xmark": "close",
  ]

  private let words: [Substring]

  package init(_ name: String) {
    words = name.split(separator: ".")
  }

  /// Nil for a symbol that is not common.
  package var glyph: String? { lookUp(in: Self.glyphs) }

  package var meaning: String { lookUp(in: Self.meanings) ?? words.joined(separator: " ") }

  /// Looks up the longest prefix of the name, so that `plus.circle.fill` matches `plus`.
  private func lookUp(in table: [String: String]) -> String? {
    words.indices.reversed().lazy.compactMap { table[words[...$0].joined(separator: ".")] }.first
  }
}
