/// Polls until a condition holds, and gives up after long enough for a very busy machine.
package func eventually(
  timeout: Duration = .seconds(60), isolation: isolated (any Actor)? = #isolation,
  _ condition: () async throws -> Bool
) async throws -> Bool {
  let deadline = ContinuousClock.now + timeout
  while try await !condition() {
    guard .now < deadline else { return false }
    try await Task.sleep(for: .milliseconds(3))
  }
  return true
}
