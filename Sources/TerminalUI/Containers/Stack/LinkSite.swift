/// Where a link is on its screen, which is saved with the screen that it pushes if that may need checking.
@MainActor
struct LinkSite {
  private let position: StableHash
  private let row: RowSite?
  /// Whether it is worth a walk of the link's screen at a relaunch, which for a root is free.
  private let isWorthChecking: Bool

  init(_ context: Context) {
    position = context.position
    row = context.row
    isWorthChecking = context.mayBeDisabled || context.stackLevel?.depth == 0
  }

  func describe(words: String, value: (any Hashable)?) -> (origin: LinkOrigin?, mayHoldRecord: Bool) {
    let mayHoldRecord: Bool = value.map { !AppState.possibleRecords(in: $0).isEmpty } == true
    // For a pushed view, which has no value, the link's screen is walked in any case.
    let mayChange: Bool =
      row.map {
        value == nil || mayHoldRecord || UUID(uuidString: savedName(of: $0.id($0.offset))) != nil
          || $0.isIndex
      } == true
    guard isWorthChecking || mayChange else { return (nil, mayHoldRecord) }
    return (
      LinkOrigin(position: ViewID(position), words: ViewID(hashing: words), row: row?.saved), mayHoldRecord
    )
  }
}

extension Context {
  /// In a list, a transparent link still makes its row a link, which is how SwiftUI apps hide the chevron.
  var forLink: Context {
    var link: Context = self
    if environment[.isTransparentInRow] { link.environment.reset(.input) }
    return link
  }
}

extension StackLevel {
  /// Compares a link with the one that pushed the returning screen above, if there is one.
  ///
  /// That screen is not shown while its link is disabled, and it follows its link's row to a new id.
  func check(_ link: ButtonNode, value: (any Hashable)?, in context: Context) {
    guard let (entry, stack) = doubted, isRunning, let sought = context.environment[.soughtRow] else {
      return
    }
    let hasSameWords: Bool = ViewID(hashing: link.words) == sought.origin.words
    if ViewID(context.position) == sought.origin.position {
      let isAnother: Bool =
        context.row.map { $0.isIndex && $0.count != sought.origin.row?.count } == true && !hasSameWords
      stack.noteLink(to: entry, isEnabled: link.takesInput && !isAnother)
    } else if sought.hasSameID == false, link.takesInput, hasSameWords,
      context.row?.isNeighbour(of: sought.origin.row) != true
    {
      entry.screen[\.opening.link] = link.link?().origin
      if let value {
        stack.renew(entry, with: unerased(value))
      } else {
        stack.noteLink(to: entry, isEnabled: true)
      }
    }
  }
}

/// A link's value, out of any `AnyHashable` that it is in.
func unerased(_ value: some Hashable) -> any Hashable {
  type(of: value) == AnyHashable.self ? AnyHashable(value).base as? any Hashable ?? value : value
}
