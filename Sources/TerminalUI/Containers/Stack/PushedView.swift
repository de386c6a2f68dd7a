/// The path value for a view that is pushed directly, by a `NavigationLink` or by a binding.
///
/// It only identifies the link or binding. The screen below supplies the view itself.
final class PushedView: Codable, StableNavigationName {
  private enum CodingKeys: String, CodingKey {
    case source, label, words, stem, row, item, record
  }

  /// How closely a link matches the one that pushed the view, weakest first.
  enum Match: Comparable {
    case place, words, certain
  }

  static let navigationName: String = "TerminalUI.PushedView"

  private(set) var source: String
  /// The link's label, which is not saved, since it can show a secret.
  var label: String?
  /// Hashes of the label and of its fixed part, used to find the link again if the ids of its data have changed.
  private var words: ViewID?
  private var stem: ViewID?
  /// The id of the list row that a link is in.
  let row: String?
  /// A presented item as JSON.
  private let item: String?
  /// In the place of `item`, a reference to the app's records.
  let record: String?
  private var value: (any Hashable)?
  private var todaysItem: String?
  /// False after decoding, until the link is found again, because an app update may have moved it.
  private var isSourceCurrent: Bool = false

  init(
    source: ViewID, label: String? = nil, row: String? = nil, item value: (any Hashable)? = nil,
    record: String? = nil
  ) {
    self.source = source.text
    self.label = label
    self.row = row
    self.value = value
    self.record = record
    (words, stem) = (label.map(ViewID.init(hashing:)), label.map(Self.stem))
    item = record != nil ? nil : value.flatMap { ValueType.of(type(of: $0)).encodeOrName($0) }
    isSourceCurrent = true
  }

  init(from decoder: any Decoder) throws {
    let members: KeyedDecodingContainer<CodingKeys> = try decoder.container(keyedBy: CodingKeys.self)
    func text(_ key: CodingKeys) throws -> String? { try members.decodeIfPresent(String.self, forKey: key) }
    source = try members.decode(String.self, forKey: .source)
    // Format versions 2 and 3 have the label itself.
    (label, row, item, record) = try (text(.label), text(.row), text(.item), text(.record))
    words = try text(.words).map { ViewID($0) } ?? label.map(ViewID.init(hashing:))
    stem = try text(.stem).map { ViewID($0) } ?? label.map(Self.stem)
  }

  static func == (left: PushedView, right: PushedView) -> Bool { left === right }

  /// The type of an item that cannot be saved.
  var unsavedTypeName: String? {
    item == nil && record == nil ? value.map { ValueType.of(type(of: $0)).name } : nil
  }

  /// Returns how closely a link matches the one that pushed this view, or nil if it does not match.
  func match(link: ViewID, words: String) -> Match? {
    let hasSameWords: Bool = ViewID(hashing: words) == self.words
    guard link.text == source else { return hasSameWords ? .words : nil }
    if isSourceCurrent || hasSameWords || row != nil { return .certain }
    return Self.stem(of: words) == stem ? .place : nil
  }

  /// Hashes a label without its numbers and any text after a colon, which may change while the link stays.
  private static func stem(of label: String) -> ViewID {
    ViewID(hashing: label.prefix { $0 != ":" }.filter(\.isLetter))
  }

  /// Takes today's form of the records that the item refers to.
  func take(_ resolved: AppState.Resolved) {
    switch resolved {
    case .record(let record): value = record as? any Hashable
    case .json(let json): (value, todaysItem) = (nil, json)
    }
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
    if value == nil { value = (todaysItem ?? item).flatMap(ValueType.of(Item.self).decode) as? Item }
    return value as? Item
  }

  func encode(to encoder: any Encoder) throws {
    guard unsavedTypeName == nil else {
      throw EncodingError.invalidValue(
        self, .init(codingPath: [], debugDescription: "its item is not Codable"))
    }
    let members: [String: String?] = [
      "source": source, "words": words?.text, "stem": stem?.text, "row": row, "item": item, "record": record,
    ]
    try members.compactMapValues { $0 }.encode(to: encoder)
  }
}

extension Entry {
  var isPushedView: Bool { typeName == PushedView.navigationName }

  var pushedView: PushedView? { isPushedView ? value(as: PushedView.self) : nil }

  /// Whether the file would hold a copy of something that has more to it than an id.
  @MainActor var mayHoldRecord: Bool {
    let shown: Any? = isPushedView ? (pushedView?.record == nil ? pushedView?.anyItem : nil) : value
    return shown.map(AppState.mayBeRecord) == true
  }
}
