import Synchronization

/// Tracks the observable values that some code reads, and reports when one changes on any thread.
///
/// Each view's body and each screen has an observer. A change propagates from a body up to the window.
final class Observer: Sendable {
  private struct Status {
    var hasChanged: Bool = true
    /// Incremented by `reset`, so that callbacks registered by earlier runs are ignored.
    var run: Int = 0
    /// A signal that the run also reads, so that sending it unregisters the run.
    ///
    /// Observation has no way to cancel tracking: it unregisters only when a tracked value changes.
    var stop: Signal?
  }

  private let status: Mutex<Status> = Mutex(Status())
  private let onChange: @Sendable () -> Void

  init(onChange: @escaping @Sendable () -> Void) {
    self.onChange = onChange
  }

  /// True until the first run, and from a change until the next run.
  var hasChanged: Bool { status.withLock { $0.hasChanged } }

  /// Starts a new run, and returns the signal that unregisters the previous run from Observation.
  ///
  /// The caller must send the signal between walks. Enclosing observers also track whatever a nested run
  /// reads, so during a walk they would mistake the signal for a real change.
  func reset() -> Signal? {
    status.withLock { status in
      status.hasChanged = false
      status.run += 1
      return status.stop.take()
    }
  }

  /// Runs `body`, and tracks what it reads as part of the current run.
  func track<Result>(_ body: () -> Result) -> Result {
    var isReader: Bool = true
    return track(isReader: &isReader, body)
  }

  /// Tracks code that may never read an observable value, which is the case for most rows.
  ///
  /// Unregistering a run costs more than building a row, so the stop signal is created only if `isReader` is
  /// true. This method sets `isReader` when `body` reads something. That first run has no stop signal, so it
  /// may stay registered.
  func track<Result>(isReader: inout Bool, _ body: () -> Result) -> Result {
    let (run, stop): (Int, Signal?) = status.withLock { [isReader] status in
      if isReader, status.stop == nil { status.stop = Signal() }
      return (status.run, status.stop)
    }
    // Observation evaluates its `onChange` autoclosure only if `body` read something.
    func handler() -> @Sendable () -> Void {
      isReader = true
      return { [self] in if status.withLock({ $0.run == run }) { markChanged() } }
    }
    return withObservationTracking(
      {
        stop?.read()
        return body()
      }, onChange: handler())
  }

  func markChanged() {
    if expire() { onChange() }
  }

  /// Clears the changed flag without starting a new run, so that the next change calls `onChange`.
  func acknowledge() {
    status.withLock { $0.hasChanged = false }
  }

  /// Sets the changed flag without calling `onChange`, for a caller that is about to update anyway.
  ///
  /// Returns true if the flag was not already set.
  @discardableResult
  func expire() -> Bool {
    !status.withLock { exchange(&$0.hasChanged, with: true) }
  }
}
