import PlainFormats

/// Counts the rows that have one kind of problem, and remembers the first.
struct Tally {
  private(set) var count: Int = 0
  private var offset: Int = 0
  private var detail: String = ""

  mutating func add(at offset: Int, _ detail: @autoclosure () -> String) {
    if count == 0 || offset < self.offset {
      self.offset = offset
      self.detail = detail()
    }
    count += 1
  }

  /// A warning such as `2 rows were skipped: the first, on line 7, repeats the header`.
  func sentence(in text: PaddedText, one: String, many: String, predicate: (String) -> String) -> String? {
    guard count > 0 else { return nil }
    let line: Int = text.line(at: offset)
    let subject: String =
      count == 1 ? "1 \(one): line \(line)" : "\(count.grouped) \(many): the first, on line \(line),"
    return "\(subject)\(predicate(detail))."
  }
}
