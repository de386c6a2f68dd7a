/// Marks, lists and opens the places of one stack, and reports any failure in a notice.
@MainActor
struct StackPlaces {
  /// A place, ready to be listed.
  @MainActor
  final class Item: Identifiable {
    let id: String
    let isMarked: Bool
    let time: Int
    let stack: SavedStack
    /// The part of the path that is not behind a closed gate, whose titles may be shown.
    let visible: NavigationPath
    /// The reason that the place's top screen is unavailable, if it is.
    ///
    /// Finding it builds that screen, so it waits until the place's row comes into view.
    private(set) lazy var problem: String? =
      visible.count < stack.path.count ? nil : stack.path.top.flatMap { screens.unavailability(of: $0) }
    private let screens: StackScreens

    init?(_ place: Place, on screens: StackScreens) {
      guard let saved = place.stack else { return nil }
      id = place.id
      isMarked = place.isMarked
      time = place.time
      stack = saved
      visible = screens.ungatedPart(of: saved.path)
      self.screens = screens
    }

    /// The number of levels to list above the root.
    ///
    /// All levels behind a closed gate count as one.
    var depth: Int { min(stack.path.count, visible.count + 1) }
  }

  let stack: Navigator
  private let file: Places

  init?(of stack: Navigator) {
    guard let store = stack.store, !stack.source.refusesWrites else { return nil }
    self.stack = stack
    file = store.places
  }

  private var notices: Notices { stack.graph.notices }

  func load() -> [Item] {
    let places: [Place]? = attempt("list the places") { try file.all(of: stack.owners) }
    return (places ?? []).compactMap { Item($0, on: stack.screens) }.filter { item in
      item.stack.root.holds { $0.identity ?? stack.identity == stack.identity && $0.era == stack.era }
    }
  }

  func title(atDepth depth: Int, of item: Item) -> String {
    guard depth <= item.visible.count else { return GateFinder.title }
    return item.visible.entry(atDepth: depth)?.savedTitle ?? stack.title(atDepth: 0)
  }

  func toggleMark() {
    let isMarked: Bool? = attempt("mark") {
      try file.toggleMark(of: stack.saved.snapshot, owner: stack.owner)
    }
    let what: String = stack.saved.hasTransient ? " the place beneath the screen that shows only once" : ""
    if let isMarked { notices.post(isMarked ? "Marked\(what); ' lists your places" : "Unmarked\(what)") }
  }

  func go(to item: Item) {
    stack.perform(.show(item.stack, among: nil), by: .user)
  }

  func delete(_ item: Item) {
    attempt("delete the place") { try file.delete(id: item.id) }
  }

  @discardableResult
  private func attempt<Value>(_ aim: String, _ action: () throws -> Value) -> Value? {
    defer { if let notice = file.takeRecoveryNotice() { notices.post(notice, isProblem: true) } }
    do { return try action() } catch {
      notices.post("Cannot \(aim): \(error)", isProblem: true)
      return nil
    }
  }
}
