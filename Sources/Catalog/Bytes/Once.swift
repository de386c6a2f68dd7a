import Synchronization

/// A thread-safe lazy value, computed once on first use.
final class Once<Value: Sendable>: Sendable {
  private let stored: Mutex<Value?> = Mutex(nil)

  /// Whether the value has been computed, checked without waiting for a thread that is computing it.
  var isReady: Bool { stored.withLockIfAvailable { $0 != nil } ?? false }

  func callAsFunction(_ make: () -> Value) -> Value {
    stored.withLock { stored in
      let value: Value = stored ?? make()
      stored = value
      return value
    }
  }
}
