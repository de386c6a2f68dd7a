import Synchronization

/// The stores that an app's routers have open, from which its window learns where to save.
package enum RouterFiles {
  private struct Known {
    weak var store: Store?
    /// Tells apart the apps that one test process runs.
    let folder: String? = StateDirectory.substitute
  }

  private static let known: Mutex<[Known]> = Mutex([])

  package static var stores: [Store] {
    known.withLock { $0.filter { $0.folder == StateDirectory.substitute }.compactMap(\.store) }
  }

  static func add(_ store: Store) {
    known.withLock { $0 = $0.filter { $0.store != nil && $0.store !== store } + [Known(store: store)] }
  }

  /// Forgets the stores of an app that has ended.
  package static func forget() {
    known.withLock { $0.removeAll { $0.folder == StateDirectory.substitute } }
  }
}
