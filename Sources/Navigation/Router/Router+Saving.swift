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
    package var needsWindowsClosed: Bool = false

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

  /// Deletes the file and keeps the path.
  ///
  /// A change of path or ``save()`` brings the file back.
  public func erase() {
    store?.erase(keepingPrevious: false)
  }
}
