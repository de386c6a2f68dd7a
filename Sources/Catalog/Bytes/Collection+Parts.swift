extension RandomAccessCollection {
  /// At most `limit` evenly spaced elements, starting with the first.
  package func evenSample(atMost limit: Int) -> [Element] {
    stride(from: 0, to: count, by: count / limit + 1).map { self[index(startIndex, offsetBy: $0)] }
  }

  /// Consecutive slices of `size` elements, of which the last may have fewer.
  func split(every size: Int) -> [SubSequence] {
    stride(from: 0, to: count, by: size).map { dropFirst($0).prefix(size) }
  }
}
