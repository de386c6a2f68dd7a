import Dispatch

/// Detects whether any task that the app started is still running.
///
/// A task inherits the task-local values of the code that started it, so the token lives as long as any does.
@MainActor
final class AppTasks {
  private final class Token: Sendable {}

  @TaskLocal private static var current: Token?

  private weak var token: Token?

  var areAlive: Bool { token != nil }

  /// Runs `body` so that any tasks it starts hold the token.
  func counting<Result>(_ body: () -> Result) -> Result {
    let held: Token = token ?? Token()
    token = held
    return Self.$current.withValue(held, operation: body)
  }

  /// Yields to the work queued on the main actor, and with `throughPool`, on the global executor too.
  static func takeTurn(throughPool: Bool) async {
    if throughPool { await Task.detached { _ = try? await Task.sleep(for: .milliseconds(1)) }.value }
    await withCheckedContinuation { continuation in DispatchQueue.main.async { continuation.resume() } }
  }
}
