/// Owns a path and, given a file, loads it at init and saves each change.
///
/// ```swift
/// @State var router = Router(file: "stack.json")
///
/// var body: some View {
///   NavigationStack(path: $router.path) { Home() }
/// }
/// ```
@Observable
public final class Router {
  /// A message for the user if init moved the file aside because it was damaged or had crashed the app.
  public let recoveryNotice: String?
  /// Whether init restored a stack from the file, which is false at an app's first launch.
  public let didRestore: Bool

  package let store: Store?
  package let stack: SavedStack
  package let log: DebugLog?
  @ObservationIgnored private var claims: [String: ObjectIdentifier] = [:]
  @ObservationIgnored private var contestedName: String?

  /// Creates a router that saves nothing.
  public init(debugLog: URL? = nil) {
    store = nil
    recoveryNotice = nil
    didRestore = false
    log = debugLog.map(DebugLog.init)
    stack = SavedStack()
  }

  /// Creates a router that keeps its stack in a file, and turns on the saving of the whole app.
  ///
  /// Routers that name one file in one process share its stack.
  ///
  /// - Parameters:
  ///   - file: A name inside the app's state folder, where each running copy gets a file of its own. An
  ///     absolute path means exactly that file, for which a second copy waits.
  ///   - createNew: Whether to begin with ``createNew()``.
  ///   - debugLog: A file that gets a line for each move, read, write, fault and refused change.
  ///   - options: Changes to how the file is used.
  public init(file: String, createNew: Bool = false, debugLog: URL? = nil, options: Options = Options()) {
    log = debugLog.map(DebugLog.init)
    let store = Store.open(file, options: options.storage, log: log)
    let isRemade: Bool = Store.isMakingViews && RouterFiles.stores.contains { $0 === store }
    RouterFiles.add(store)
    self.store = store
    recoveryNotice = store.recoveryNotice
    didRestore = store.didRestore
    stack = store.window.stack
    if createNew, !isRemade { self.createNew() }
  }

  /// Creates a router that keeps its stack in the file at a URL.
  public convenience init(
    file: URL, createNew: Bool = false, debugLog: URL? = nil, options: Options = Options()
  ) {
    self.init(file: file.absoluteURL.path, createNew: createNew, debugLog: debugLog, options: options)
  }

  deinit { store?.release() }

  /// The values on the stack, bottom first.
  ///
  /// A path of more than 10,000 values is refused, and ``fault`` says so.
  public var path: NavigationPath {
    get { stack.path }
    set {
      newValue.entries(above: newValue.depthShared(with: path)).forEach(claimName)
      stack.navigate(to: newValue)
      if stack.isRefusing { log?.record("refused a path of \(newValue.count) entries") }
    }
  }

  /// A binding that refuses and logs every write, for a stack that only code navigates.
  public var readOnlyPath: Binding<NavigationPath> { Binding.constant(self).unchangeablePath }

  package var unchangeablePath: NavigationPath {
    get { path }
    set { log?.record("refused to change the path from \(count) to \(newValue.count) entries") }
  }

  /// The number of screens above the root.
  public var count: Int { path.count }

  /// The path's ``Route`` elements, bottom first.
  public var routes: [Route] { path.entries.compactMap { $0.value(as: Route.self) } }

  /// Why the stack, or its upper part, is not being saved, or why the last push was refused.
  public var fault: StateFault? {
    if stack.isRefusing { return StateFault(description: SavedStack.limitMessage) }
    guard let store else { return nil }
    let problem: String? =
      path.firstUnsaved.map { ValueType.notCodable($0.typeName) }
      ?? contestedName.map(ValueType.clash(over:))
    return store.fault ?? problem.map { StateFault(description: $0) }
  }

  /// Pushes a value, and forgets the screens that ``forward()`` could have brought back.
  public func append<V: Hashable>(_ value: V) {
    path.append(value)
  }

  /// Pushes a value, unless an equal one is on top already, as after a key that was pressed twice.
  public func appendUnlessTop<V: Hashable>(_ value: V) {
    if path.last?.value(as: V.self) != value { append(value) }
  }

  /// Replaces the top value, or pushes the value if the path is empty.
  public func replaceTop<V: Hashable>(with value: V) {
    var next: NavigationPath = path.truncated(to: count - 1)
    next.append(value)
    path = next
  }

  /// Pops down to the uppermost value of a type.
  ///
  /// If there is none, it pops nothing and returns false.
  @discardableResult
  public func pop<V: Hashable>(toLast type: V.Type) -> Bool {
    let entry: Entry? = path.entries.last { $0.value(as: type) != nil }
    if let entry { pop(to: entry.depth) }
    return entry != nil
  }

  /// Pops `k` screens, or all of them if there are fewer.
  public func removeLast(_ k: Int = 1) {
    path.removeLast(k)
  }

  /// Pops every screen.
  public func popToRoot() {
    pop(to: 0)
  }

  /// Pops until `depth` screens are left above the root.
  public func pop(to depth: Int) {
    path = path.truncated(to: depth)
  }

  /// Pushes the most recently popped screen again, with its saved state, if there is one.
  public func forward() {
    path = stack.future.truncated(to: count + 1)
  }

  /// Selects a row in the list of the screen at a depth, as if the user had moved there.
  ///
  /// - Parameters:
  ///   - row: The id of the row's element.
  ///   - depth: 0 for the root, and ``count`` for the top screen.
  public func select(row: some Hashable, atDepth depth: Int) {
    guard let screen = depth == 0 ? stack.root : path.entry(atDepth: depth)?.screen else { return }
    screen.select(element: String(describing: row))
    stack.move(to: path)
    store?.saveSoon()
  }

  /// Replaces the whole stack.
  ///
  /// The old stack is added to the recent places, and the old file is kept as `<file>.previous`.
  public func replace(with path: NavigationPath) {
    stack.isRefusing = !stack.admits(path)
    guard !stack.isRefusing else { return }
    guard let store else { return stack.move(to: path, future: path) }
    store.replace { stack.move(to: path, future: path) }
  }

  /// Replaces the whole stack with a place, and selects its rows.
  public func replace(with place: PlaceLink) {
    replace(with: place.stack.path)
    stack.root[\.lists] = place.stack.root[\.lists]
  }

  /// Empties the path, forgets every screen's state, and moves the file to `<file>.previous`.
  public func createNew() {
    guard let store else { return replace(with: NavigationPath()) }
    store.startAnew()
  }

  private func claimName(of entry: Entry) {
    guard let value = entry.value else { return }
    let claimant = ObjectIdentifier(type(of: value))
    if let earlier = claims.updateValue(claimant, forKey: entry.typeName), earlier != claimant {
      contestedName = entry.typeName
    }
  }
}
