/// A linear congruential generator, so that a seed gives the same input with every toolchain.
struct SeededGenerator {
  private var state: UInt64 = 2026

  mutating func number(below limit: Int) -> Int {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Int(state >> 33) % limit
  }

  mutating func pick<Element>(_ choices: [Element]) -> Element {
    choices[number(below: choices.count)]
  }
}
