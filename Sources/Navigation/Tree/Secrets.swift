/// Texts that no file may hold, such as what a secure field has shown.
///
/// A text is recognised where it stands whole: as a draft, a stored string, a title, a row's id, or a string
/// inside a value. One that the user typed is also recognised as a part of a value or a title, such as a URL.
package struct Secrets: Equatable, Sendable {
  /// A shorter text is too likely to equal something harmless, such as a row's number.
  private static let leastBytes: Int = 3

  private var hashes: Set<StableHash> = []

  /// The letters and digits of the typed ones, since an app may drop a card number's spaces.
  private var typed: Set<String> = []

  package init() {}

  package var isEmpty: Bool { hashes.isEmpty }

  package func contains(_ text: String) -> Bool { hashes.contains(StableHash(text)) }

  /// Adds a text, and returns whether it is new.
  @discardableResult
  package mutating func insert(_ text: String) -> Bool {
    text.utf8.count >= Self.leastBytes && hashes.insert(StableHash(text)).inserted
  }

  /// Follows a secret as the user types it.
  package mutating func noteEdit(from old: String, to new: String) {
    if new.hasPrefix(old) {
      hashes.remove(StableHash(old))
      typed.remove(Self.letters(of: old))
    }
    insert(new)
    if case let letters = Self.letters(of: new), letters.count > Self.leastBytes { typed.insert(letters) }
  }

  /// Removes the secrets from a window that has been read from a file.
  func remove(from window: SavedWindow) {
    window.visit { way in
      way.screen.update(remove)
      for entry in way.last?.stack?.future.entries ?? [] where arePart(of: entry.json) {
        entry.screen.withholdValue()
      }
    }
  }

  private func remove(from state: inout ScreenState) {
    if arePart(of: state.title) { state.title = nil }
    state.storage = state.storage.filter { !areIn($0.value) }
    state.results = state.results.filter { !$0.value.contains(where: areIn) }
    for (id, field) in state.fields where areIn(field.draft?.text) || areIn(field.draft?.original) {
      state.fields[id] = nil
    }
    for (id, sheet) in state.sheets where arePart(of: sheet.item) { state.sheets[id]?.item = nil }
    for (id, list) in state.lists where areIn(list.otherChoice) || areIn(list.elementID) {
      state.lists[id]?.otherChoice = nil
      state.lists[id]?.elementID = nil
    }
  }

  private static func letters(of text: String) -> String { text.filter { $0.isLetter || $0.isNumber } }

  private func arePart(of text: String?) -> Bool {
    guard let text, !typed.isEmpty, case let letters = Self.letters(of: text) else { return areIn(text) }
    return areIn(text) || typed.contains { letters.contains($0) }
  }

  /// Whether a text is a secret, or is JSON that has one among its strings.
  private func areIn(_ text: String?) -> Bool {
    guard let text else { return false }
    if contains(text) { return true }
    guard text.utf8.contains(UInt8(ascii: "\"")) else { return false }
    return (try? JSONDecoder().decode(Strings.self, from: Data(text.utf8)))?.all.contains(where: areIn)
      == true
  }

  /// Decodes from any JSON, and keeps the strings that are its values.
  private struct Strings: Decodable {
    let all: [String]

    init(from decoder: any Decoder) {
      let inner: [Strings]? =
        (try? [Strings](from: decoder)) ?? (try? [String: Strings](from: decoder)).map { Array($0.values) }
      all = inner?.flatMap(\.all) ?? (try? [String(from: decoder)]) ?? []
    }
  }
}

extension SavedWindow {
  /// The contents of a file for this window, which hold none of `secrets`.
  func encoded(without secrets: Secrets) throws(FormatError) -> [UInt8] {
    guard !secrets.isEmpty else { return try encoded() }
    let copy = try SavedWindow(decoding: encoded())
    secrets.remove(from: copy)
    return try copy.encoded()
  }
}
