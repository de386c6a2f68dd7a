extension RandomAccessCollection {
  /// At most `limit` evenly spaced elements, starting with the first.
  package func evenSample(atMost limit: Int) -> [Element] {
    stride(from: 0, to: count, by: count / limit + 1).map { self[index(startIndex, offsetBy: $0)] }
  }
}
