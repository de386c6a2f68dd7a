import Dispatch
import Glibc

/// Runs an action when the day changes, which is when a sale starts or ends.
@MainActor
final class Midnight {
  private var timer: (any DispatchSourceTimer)?

  isolated deinit { timer?.cancel() }

  /// Replaces any action that is waiting.
  func schedule(_ action: @escaping @MainActor () -> Void) {
    var day = tm()
    _ = localtime_r([time(nil)], &day)
    (day.tm_mday, day.tm_hour, day.tm_min, day.tm_sec, day.tm_isdst) = (day.tm_mday + 1, 0, 0, 1, -1)
    timer?.cancel()
    timer = DispatchSource.makeTimerSource(queue: .main)
    // A time by the wall clock still comes on time after the machine has slept.
    timer?.schedule(wallDeadline: DispatchWallTime(timespec: timespec(tv_sec: mktime(&day), tv_nsec: 0)))
    timer?.setEventHandler { MainActor.assumeIsolated(action) }
    timer?.activate()
  }
}
