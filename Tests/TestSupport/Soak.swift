import FoundationEssentials

/// How many rounds a random test runs: all of them with `SOAK` set, as in CI, and otherwise a third.
package func soak(_ rounds: Int) -> Range<Int> {
  0..<(ProcessInfo.processInfo.environment["SOAK"] == nil ? rounds / 3 : rounds)
}
