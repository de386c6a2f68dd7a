// Earlier releases saved a window in the file of its outermost stack's router, or else in `scene.json`.
extension WindowStores {
  private var hasDefaultFile: Bool {
    StateDirectory.path().map { FileManager.default.fileExists(atPath: "\($0)/\(Self.defaultName)") } == true
  }

  /// Whether `scene.json` holds the window, though the app has a router whose file could.
  func wasSavedApart(from router: Store) -> Bool {
    !router.window.app.state.holdsAnything && hasDefaultFile
  }

  /// The window's state from the file of a router that the app made too late for the window to share it.
  func formerWindow(in router: Store) -> SavedScreen? {
    guard let own, own !== router, id == nil, !own.didRestore, router.window.app.state.holdsAnything else {
      return nil
    }
    return router.window.app.copy()
  }

  /// Removes and returns the stack that a version 1 `scene.json` stores at its top level.
  func takeUnnamedStack() -> SavedStack? {
    guard id == nil, let own, !RouterFiles.stores.contains(where: { $0 === own }) else { return nil }
    let old: SavedStack = own.window.stack
    guard !old.future.isEmpty || old.root.state.holdsAnything else { return nil }
    defer { old.clear() }
    return old.copy { $0.awaitsApp = !savesAll }
  }
}

extension ScreenState {
  /// Whether this is more than the screen that reading a file with none gives.
  fileprivate var holdsAnything: Bool {
    var blank = ScreenState()
    (blank.isUsed, blank.isReturning) = (isUsed, isReturning)
    return self != blank
  }
}
