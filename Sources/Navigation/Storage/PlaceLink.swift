/// One link that holds a whole stack: each level's value, selected rows, search text and `@ScreenStorage`.
///
/// It is `scheme://~place/CHECKSUM/DATA`. The data is a JSON array of lists of strings, in Base64 for URLs.
public struct PlaceLink {
  /// The data set that an app's places refer to, such as a catalogue.
  ///
  /// A link to a place opens only in the scope that it was made in.
  package struct Scope {
    package let id: String
    /// What error messages call the scope, such as "catalogue".
    package let noun: String

    package init(id: String, noun: String) {
      self.id = id
      self.noun = noun
    }
  }

  package static let maximumLength: Int = 8192
  private static let marker: String = "~place"
  private static let tooLarge: LinkError = LinkError("a link to a place can have 8,192 characters at most")
  private static let damaged: LinkError = LinkError(
    "this link to a place is damaged; copy the whole of it again")

  /// The keys of the tabs that the stack is in, outermost first.
  package let tabs: [String]
  package let stack: SavedStack

  package init(_ stack: SavedStack, inTabs tabs: [String]) {
    self.stack = stack
    self.tabs = tabs
  }

  /// Parses a link from a command line, or returns nil if it is not a link to a place.
  ///
  /// `id` and `noun` are those that the app gives `.sharesPlaces(of:called:)`.
  public init?(_ text: String, scheme: String, of id: String = "", called noun: String = "document")
    throws(LinkError)
  {
    try self.init(text, scheme: scheme, scope: Scope(id: id, noun: noun))
  }

  package init?(_ text: String, scheme: String, scope: Scope) throws(LinkError) {
    guard text.contains(Self.marker), let link = try? DeepLink(text, defaultScheme: scheme),
      link.segments.first == Self.marker
    else { return nil }
    guard text.utf8.count <= Self.maximumLength else { throw Self.tooLarge }
    guard link.scheme == scheme else { throw LinkError("this is a place in another app, \(link.scheme)") }
    guard link.segments.count == 3, link.segments[1] == Self.checksum(link.segments[2]),
      let data = Data(base64ForURL: link.segments[2]),
      let lists = try? JSONDecoder().decode([[String]].self, from: data), lists.count >= 2,
      lists.dropFirst(2).allSatisfy({ $0.count >= 2 })
    else { throw Self.damaged }
    guard lists[0].first == Self.checksum(scope.id) else {
      throw LinkError("this is a place in another \(scope.noun)")
    }
    let levels: [[String]] = lists.dropFirst(2).reversed()
    let path = try? NavigationPath(
      items: levels.flatMap { $0.prefix(2) },
      screens: levels.map { SavedScreen(ScreenState(shared: $0.dropFirst(2))) })
    guard let path else { throw Self.damaged }
    tabs = Array(lists[0].dropFirst())
    stack = SavedStack(root: SavedScreen(ScreenState(shared: lists[1][...])), paths: (path, path))
  }

  package func text(scheme: String, scope: Scope) throws(LinkError) -> String {
    guard stack.path.count < Self.maximumLength else { throw Self.tooLarge }
    let levels: [[String]] = stack.path.below(stack.path.firstValueless).entries.map {
      [$0.typeName, $0.savedValue] + $0.screen.state.forFile.shared
    }
    let lists: [[String]] = [[Self.checksum(scope.id)] + tabs, stack.root.state.forFile.shared] + levels
    let data: String = Data((ValueType.of([[String]].self).encode(lists) ?? "").utf8).base64ForURL
    let text: String = "\(scheme)://\(Self.marker)/\(Self.checksum(data))/\(data)"
    guard text.utf8.count <= Self.maximumLength else { throw Self.tooLarge }
    return text
  }

  private static func checksum(_ text: String) -> String { String(ViewID(StableHash(text)).text.suffix(6)) }
}

// In a link, a screen's state is a flat list of key-value pairs. A key's first letter gives its kind: `s` for
// scene storage, `r` for a selected row, `f` for the search filter, `l` and `k` for a link's and a record's
// stand-in, and `o` for what opened a screen that the user must agree to repeat.
extension ScreenState {
  /// The id of the field of `.searchable`, whose text is a filter and not a draft.
  package static let searchField: ViewID = ViewID("field:/")

  fileprivate var shared: [String] {
    let drafts: [String] = fields.filter { $0.key != Self.searchField }.compactMap(\.value.draft?.text)
    var pairs: [[String]] = storage.filter { !$1.isEmpty && !typedKeys.contains($0) && !drafts.contains($1) }
      .map { ["s" + $0, $1] }
    for (id, list) in lists where list.row > 0 {
      pairs.append(["r" + id.text, "\(list.row) \(list.elementID ?? "")"])
    }
    if let filter = fields[Self.searchField]?.draft?.text, !storage.values.contains(filter) {
      pairs.append(["f", filter])
    }
    if case .link(let link) = standIn { pairs.append(["l", link]) }
    if case .record(let reference) = standIn { pairs.append(["k", reference]) }
    if opening.needsConsent, let opener = opening.opener { pairs.append(["o", opener.rawValue]) }
    return pairs.sorted { $0[0] < $1[0] }.flatMap { $0 }
  }

  fileprivate init(shared: ArraySlice<String>) {
    self.init()
    isUsed = true
    isReturning = true
    var rest: ArraySlice<String> = shared
    while let key = rest.popFirst(), let text = rest.popFirst() {
      switch key.first {
      case "s": storage[String(key.dropFirst())] = text
      case "f": fields[Self.searchField] = FieldState(draft: SavedDraft(text: text, original: ""))
      case "k": standIn = .record(text)
      case "o": (opening.opener, opening.hasTask) = (Opening.Opener(rawValue: text), true)
      case "l": standIn = .link(text)
      case "r":
        let row: Substring = text.prefix { $0 != " " }
        var list = ListState()
        list.row = Int(savedCount: String(row))
        list.elementID = text.count > row.count + 1 ? String(text.dropFirst(row.count + 1)) : nil
        lists[ViewID(String(key.dropFirst()))] = list
      default: break
      }
    }
  }
}

extension Data {
  fileprivate var base64ForURL: String {
    base64EncodedString().replacing("+", with: "-").replacing("/", with: "_").replacing("=", with: "")
  }

  fileprivate init?(base64ForURL text: String) {
    let padding = String(repeating: "=", count: (4 - text.utf8.count % 4) % 4)
    self.init(base64Encoded: text.replacing("-", with: "+").replacing("_", with: "/") + padding)
  }
}
