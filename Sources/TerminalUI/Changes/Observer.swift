import Synchronization

/// Runs some code, and learns when anything that the code read has changed, on any thread.
///
/// Each view's body has one, and so has each screen. A change is passed up from a body to the window.
final class Observer: Sendable {
  private struct Status {
    var hasChanged: Bool = true
    /// Counts the runs, so that a change to what only an earlier run read is ignored.
    var run: Int = 0
    /// Read along with everything else.
    ///
    /// Observation forgets a run only once something that it read changes.
    var stop: Signal?
  }

  private let status: Mutex<Status> = Mutex(Status())
  private let onChange: @Sendable () -> Void

  init(onChange: @escaping @Sendable () -> Void) {
    self.onChange = onChange
  }

  /// True until the first run, and from a change until the next run.
  var hasChanged: Bool { status.withLock { $0.hasChanged } }

  /// Starts a new run, and returns the signal that makes Observation forget the last one.
  ///
  /// Observation adds what a run reads to the runs around it. So the caller sends the signal between two
  /// walks, when that cannot be taken for a change.
  func reset() -> Signal? {
    status.withLock { status in
      status.hasChanged = false
      status.run += 1
      return status.stop.take()
    }
  }

  /// Adds what `body` reads to the current run.
  func track<Result>(_ body: () -> Result) -> Result {
    var isReader: Bool = true
    return track(isReader: &isReader, body)
  }

  /// Tracks a kind of code that may never read anything observed, as most rows do not.
  ///
  /// Ending a run costs more than building a row, so a run can be ended only once `isReader` has become true.
  /// That leaves one run for each kind of code that Observation may never forget.
  func track<Result>(isReader: inout Bool, _ body: () -> Result) -> Result {
    let (run, stop): (Int, Signal?) = status.withLock { [isReader] status in
      if isReader, status.stop == nil { status.stop = Signal() }
      return (status.run, status.stop)
    }
    // Observation asks for the handler only if something was read.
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

  /// Forgets a change without running again, so that the next one is passed on.
  func acknowledge() {
    status.withLock { $0.hasChanged = false }
  }

  /// Notes a change without passing it on, for a caller that will update anyway.
  ///
  /// Returns whether it is news.
  @discardableResult
  func expire() -> Bool {
    !status.withLock { exchange(&$0.hasChanged, with: true) }
  }
}
