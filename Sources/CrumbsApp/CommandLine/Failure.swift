/// An error that stops a command, with the message for standard error and the exit status.
struct Failure: Error, Equatable, CustomStringConvertible {
  let description: String
  let status: Int32

  init(_ description: String, status: Int32 = 1) {
    self.description = description
    self.status = status
  }

  static func usage(_ problem: String) -> Failure {
    Failure("\(problem); see crumbs --help", status: 2)
  }

  /// An error for an unknown word, which suggests the closest known one if any is close.
  static func unknown(_ kind: String, _ word: String, among known: [String]) -> Failure {
    let scored: [(word: String, distance: Int)] = known.map { ($0, editDistance($0, word.prefix(40))) }
    guard let best = scored.min(by: { $0.distance < $1.distance }), best.distance <= max(2, word.count / 3)
    else {
      return .usage("unknown \(kind) \"\(word)\"")
    }
    return Failure("unknown \(kind) \"\(word)\"; did you mean \(best.word)?", status: 2)
  }

  private static func editDistance(_ known: String, _ typed: Substring) -> Int {
    var costs: [Int] = Array(0...typed.count)
    for (row, wanted) in known.enumerated() {
      var next: [Int] = [row + 1]
      for (column, found) in typed.enumerated() {
        next.append(min(next[column] + 1, costs[column + 1] + 1, costs[column] + (wanted == found ? 0 : 1)))
      }
      costs = next
    }
    return costs[typed.count]
  }
}
