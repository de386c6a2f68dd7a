/// The files that a window saves to: its own, and those of any other routers that its stacks show.
@MainActor
final class WindowStores {
  private struct Known {
    weak var store: Store?
  }

  static let defaultName: String = "scene.json"

  /// The window's main store, for all state that does not belong to another router's file.
  private(set) var own: Store?
  /// Called for each store before any screen that it restored is evaluated.
  var onOpen: ((Store) -> Void)?
  /// Called at the same moment, but after the launch too.
  var onFirstUse: (Store) -> Void = { _ in }
  var onRecovery: (String) -> Void = { _ in }
  /// The id from `.restoresNavigation(id:)`, which selects a separate state file.
  var id: String?
  /// Set while `--watch` needs the whole tree saved, even that of an app which does not save.
  var isWatched: Bool = false
  private var isTurnedOn: Bool = false
  private var known: [Known] = []
  /// The stores of the current pass.
  private var inUse: [Store] = []
  /// Descriptions of the values that could not be saved in the current pass.
  private var omissions: [String] = []

  var all: [Store] { known.compactMap(\.store) }

  /// The reason that some state has not been saved, or nil if all of it has.
  ///
  /// A failed write takes priority over other faults.
  var failedSave: StateFault? {
    let faults: [StateFault] = known.flatMap { [$0.store?.fault, $0.store?.places.fault] }.compactMap { $0 }
    return faults.first { $0.outlook == .mayPass } ?? faults.first
  }

  /// A notice that explains why state is not being saved, or nil if saving works.
  var status: Notices.Notice? {
    let fault: StateFault? = inUse.lazy.compactMap(\.fault).first
    if let fault, fault.outlook == .waiting {
      return Notices.Notice(text: "Waiting to save: \(fault)", isProblem: true)
    }
    let others: [StateFault] = inUse.compactMap(\.places.fault)
    if let problem = (fault ?? others.first ?? Settings.opened?.fault)?.description ?? omissions.first {
      return Notices.Notice(text: "Not saved: \(problem)", isProblem: true)
    }
    let pause: String? =
      if inUse.contains(where: \.isReadOnly) {
        "Not saving: this stack was opened read-only"
      } else if inUse.contains(where: \.isDormant) {
        "Not saving until you open or leave a screen"
      } else {
        nil
      }
    return pause.map { Notices.Notice(text: $0, isProblem: false) }
  }

  /// Whether the whole tree is saved and comes back: after `.restoresNavigation()`, or with a router's file.
  var savesAll: Bool {
    get { isWatched || isAskedToSave }
    set { isTurnedOn = newValue }
  }

  private var isAskedToSave: Bool {
    if !isTurnedOn { isTurnedOn = !RouterFiles.stores.isEmpty }
    return isTurnedOn
  }

  /// Forgets what only `--watch` had saved.
  func endWatching() {
    guard exchange(&isWatched, with: false), !savesAll, let own else { return }
    own.window.forgetNavigation()
    own.window.app[\.savesAll] = false
  }

  /// Opens the id's file, or else that of the app's only router, or else the default one.
  func openOwn() -> Store {
    let routers: [Store] = RouterFiles.stores
    let shared: Store? =
      id == nil && routers.count == 1 && !wasSavedApart(from: routers[0]) ? routers[0] : nil
    shared?.retain()
    let store: Store = shared ?? Store.open(id.map { "scene-\(StableHash($0)).json" } ?? Self.defaultName)
    // The file may know of a router that the app makes only once its views run.
    if !isAskedToSave, !store.window.app[\.savesAll] { store.window.forgetNavigation() }
    own = store
    use(store)
    return store
  }

  func beginPass() {
    inUse = own.map { [$0] } ?? []
    omissions = []
  }

  func use(_ store: Store) {
    if !inUse.contains(where: { $0 === store }) { inUse.append(store) }
    guard !known.contains(where: { $0.store === store }) else { return }
    known = known.filter { $0.store != nil } + [Known(store: store)]
    onOpen?(store)
    onFirstUse(store)
    store.recoveryNotice.map(onRecovery)
  }

  /// Reports each damaged places file that a background write has moved aside, and returns true if any was.
  func reportRecoveries() -> Bool {
    let notices: [String] = inUse.compactMap { $0.places.takeRecoveryNotice() }
    notices.forEach(onRecovery)
    return !notices.isEmpty
  }

  func report(omission: String) {
    if savesAll { omissions.append(omission) }
  }

  /// The contents of every store in use, as indented text.
  var outline: String { inUse.flatMap(\.window.outline).joined(separator: "\n") }

  func withhold(_ secrets: Secrets, mayBeSaved: Bool) {
    for store in all { store.withhold(secrets, mayBeSaved: mayBeSaved) }
  }

  func flush() {
    for entry in known { entry.store?.flush() }
  }

  func close() {
    for entry in known { entry.store?.close() }
    RouterFiles.forget()
  }
}
