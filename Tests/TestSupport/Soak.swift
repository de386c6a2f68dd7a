import FoundationEssentials

/// Whether the slow tests run, as they do in CI.
package let isSoaking: Bool = ProcessInfo.processInfo.environment["SOAK"] != nil

/// How many rounds a random test runs: all of them with `SOAK` set, and otherwise a tenth.
package func soak(_ rounds: Int) -> Range<Int> {
  0..<(isSoaking ? rounds : max(rounds / 10, 1))
}

/// The seeds that a random test tries: all of them with `SOAK` set, and otherwise the first two.
package func seeds<Seed>(_ all: some Sequence<Seed>) -> [Seed] {
  Array(all.prefix(isSoaking ? .max : 2))
}
