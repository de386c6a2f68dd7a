/// Marks, lists and goes to the places of one stack, and says in a notice whatever fails.
@MainActor
struct StackPlaces {
  /// A place, ready to be listed.
  struct Item: Identifiable {
    let id: String
    let isMarked: Bool
    let time: Int
    let stack: SavedStack
    /// The part of its path that is not behind a closed gate, and so may be named.
    let visible: NavigationPath
    /// Why its top screen has nothing to show now.
    let problem: String?

    /// How many levels to list above the root.
    ///
    /// One stands for all that are behind a gate.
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
    return (places ?? []).compactMap { place in
      place.stack.map { saved in
        let visible: NavigationPath = stack.screens.ungatedPart(of: saved.path)
        return Item(
          id: place.id, isMarked: place.isMarked, time: place.time, stack: saved, visible: visible,
          problem: visible.count < saved.path.count
            ? nil : saved.path.top.flatMap(stack.screens.unavailability))
      }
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
