import Dispatch

/// Detects whether any task that the app started is still running.
///
/// A task inherits the task-local values of the code that started it, so every such task retains `token`.
/// When the token is uniquely referenced, no task is left.
@MainActor
struct AppTasks {
  private final class Token: Sendable {}

  @TaskLocal private static var current: Token?

  private var token: Token = Token()

  var areAlive: Bool {
    mutating get { !isKnownUniquelyReferenced(&token) }
  }

  /// Runs `body` so that any tasks it starts retain the token.
  func counting<Result>(_ body: () -> Result) -> Result {
    Self.$current.withValue(token, operation: body)
  }

  /// Yields to the work queued on the main actor, and with `throughPool`, on the global executor too.
  static func takeTurn(throughPool: Bool) async {
    if throughPool { await Task.detached { _ = try? await Task.sleep(for: .milliseconds(1)) }.value }
    await withCheckedContinuation { continuation in DispatchQueue.main.async { continuation.resume() } }
  }
}
