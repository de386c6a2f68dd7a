extension Router {
  /// Options for how a router uses its file.
  public struct Options: Sendable {
    /// Starts at the root, and leaves the file alone until the first push moves it to `.previous`.
    public var startsAtRoot: Bool = false
    /// Restores the stack, but never writes, locks or renames the file.
    public var isReadOnly: Bool = false
    /// The name of the state folder, if it should not be the executable's.
    public var appName: String?
    /// Advice to add to the error message when another running copy of the app has locked the file.
    public var adviceWhenInUse: String?
    /// Fails if a copy of the app has the file open, for a command that changes the stack without a window.
    public var needsWindowsClosed: Bool = false

    /// Creates the usual options: restore, lock and save.
    public init() {}

    var storage: Store.Options {
      var options = Store.Options()
      options.startsAtRoot = startsAtRoot
      options.isReadOnly = isReadOnly
      options.appName = appName
      options.adviceWhenInUse = adviceWhenInUse
      options.needsWindowsClosed = needsWindowsClosed
      return options
    }
  }

  /// The path of the folder that routers keep their files in, or nil if the user has no home folder.
  ///
  /// Unlike `URL.stateDirectory`, reading it creates nothing.
  public static var stateFolder: String? { StateDirectory.path() }

  /// The path of the file in use, which differs from window to window.
  public var file: String? { store?.path }

  /// How many tabs the user has open with `.navigationTabs()`, which is 1 without any.
  public var tabCount: Int { stack.tabs.hidden.count + 1 }

  /// The string that the file has under a key of the window's `@ScreenStorage`, for use outside any view.
  public subscript(windowStorage key: String) -> String? {
    get { store?.window.app[\.storage][key] }
    set { store?.window.app[\.storage][key] = newValue }
  }

  /// The path as SwiftUI's JSON, up to the first value that is not Codable.
  public func encoded() -> Data {
    Data((ValueType.of([String].self).encode(path.items) ?? "").utf8)
  }

  /// Replaces the path with one in SwiftUI's JSON, or throws what is wrong and changes nothing.
  public func restore(from data: Data) throws {
    replace(with: try NavigationPath(json: data))
  }

  /// Writes the file and waits for the disk.
  ///
  /// - Returns: Whether the router has a file and no ``fault``.
  @discardableResult
  public func save() -> Bool {
    store?.save()
    store?.flush()
    return store != nil && fault == nil
  }

  /// Waits for the writes that are due, as a command does before it ends.
  ///
  /// - Returns: Messages for the user about the file of places, which ``fault`` does not cover.
  public func finishSaving() -> [String] {
    store?.flush()
    let fault: String? = store?.places.fault.map { "the old stack is not in the places: \($0)" }
    return [store?.places.takeRecoveryNotice(), fault].compactMap { $0 }
  }

  /// Deletes the file and keeps the path.
  ///
  /// A change of path or ``save()`` brings the file back.
  public func erase() {
    store?.erase(keepingPrevious: false)
  }
}
