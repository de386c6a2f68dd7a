/// The path value for a view that is pushed directly, by a `NavigationLink` or by a binding.
///
/// It only identifies the link or binding. The screen below supplies the view itself.
final class PushedView: Codable, StableNavigationName {
  private enum CodingKeys: String, CodingKey {
    case source, label, row, item
  }

  /// How closely a link matches the one that pushed the view, weakest first.
  enum Match: Comparable {
    case place, words, certain
  }

  static let navigationName: String = "TerminalUI.PushedView"

  private(set) var source: String
  /// The link's label text, used to find the link again if the ids of its data have changed.
  let label: String?
  /// The id of the list row that a link is in.
  let row: String?
  /// A presented item as JSON.
  private let item: String?
  private var value: (any Hashable)?
  /// False after decoding, until the link is found again, because an app update may have moved it.
  private var isSourceCurrent: Bool = false

  init(source: ViewID, label: String? = nil, row: String? = nil, item value: (any Hashable)? = nil) {
    self.source = source.text
    self.label = label
    self.row = row
    self.value = value
    item = value.flatMap { ValueType.of(type(of: $0)).encodeOrName($0) }
    isSourceCurrent = true
  }

  static func == (left: PushedView, right: PushedView) -> Bool { left === right }

  /// The type of an item that cannot be saved.
  var unsavedTypeName: String? { item == nil ? value.map { ValueType.of(type(of: $0)).name } : nil }

  /// Returns how closely a link matches the one that pushed this view, or nil if it does not match.
  func match(link: ViewID, words: String) -> Match? {
    func fixedPart(_ text: String?) -> String? { text?.prefix { $0 != ":" }.filter(\.isLetter) }
    guard link.text == source else { return words == label ? .words : nil }
    if isSourceCurrent || words == label || row != nil { return .certain }
    // Ignore numbers and text after a colon, which may change. Any other difference means another link.
    return fixedPart(words) == fixedPart(label) ? .place : nil
  }

  /// Whether both come from the same link or binding, with an equal item.
  func showsSame(as other: PushedView) -> Bool {
    guard source == other.source, item == other.item else { return false }
    return item != nil || value.map { AnyHashable($0) } == other.value.map { AnyHashable($0) }
  }

  func settle(on link: ViewID) {
    source = link.text
    isSourceCurrent = true
  }

  func hash(into hasher: inout Hasher) {
    hasher.combine(ObjectIdentifier(self))
  }

  /// The presented item, once it has been given or decoded.
  var anyItem: Any? { value }

  func item<Item: Hashable>(as _: Item.Type) -> Item? {
    if value == nil { value = item.flatMap(ValueType.of(Item.self).decode) as? Item }
    return value as? Item
  }

  func encode(to encoder: any Encoder) throws {
    guard unsavedTypeName == nil else {
      throw EncodingError.invalidValue(
        self, .init(codingPath: [], debugDescription: "its item is not Codable"))
    }
    try ["source": source, "label": label, "row": row, "item": item].compactMapValues { $0 }.encode(
      to: encoder)
  }
}

extension Entry {
  var isPushedView: Bool { typeName == PushedView.navigationName }

  var pushedView: PushedView? { isPushedView ? value(as: PushedView.self) : nil }
}
