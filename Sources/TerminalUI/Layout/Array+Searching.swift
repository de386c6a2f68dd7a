extension Array {
  /// Finds by binary search the first element that passes a test, given that all that pass come last.
  func partitionPoint(where isPast: (Element) -> Bool) -> Int {
    var range: Range<Int> = indices
    while !range.isEmpty {
      let middle: Int = range.lowerBound + range.count / 2
      range = isPast(self[middle]) ? range.lowerBound..<middle : middle + 1..<range.upperBound
    }
    return range.lowerBound
  }
}

extension Sequence {
  /// The first result that is not nil.
  ///
  /// `lazy.compactMap(_:).first` works that out twice, which in a recursion takes exponential time.
  func firstResult<Result>(of transform: (Element) -> Result?) -> Result? {
    for element in self {
      if let result = transform(element) { return result }
    }
    return nil
  }
}
