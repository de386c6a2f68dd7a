/// Why the benchmark cannot go on, as the sentence to print.
struct Failure: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) {
    self.description = description
  }
}
