extension SearchIndex {
  /// The entries sorted by folded title, with numbers compared by value.
  ///
  /// It compares eight bytes of each key at a time, as an integer, until the keys differ or end.
  var entriesByTitle: [UInt32] {
    var allKeys: [UInt8] = []
    var keyStarts: [Int] = [0]
    for entry in 0..<count {
      allKeys.appendSortKey(of: title(of: entry))
      keyStarts.append(allKeys.count)
    }
    let keys: PaddedText = allKeys.withUnsafeBufferPointer(PaddedText.init)
    /// Eight bytes of an entry's key, with zeros past its end.
    func part(of entry: Int, at offset: Int) -> UInt64 {
      let length: Int = min(keyStarts[entry + 1] - keyStarts[entry] - offset, 8)
      return length > 0
        ? keys.base.word(at: keyStarts[entry] + offset).byteSwapped & ~(UInt64.max >> (8 * length)) : 0
    }
    var entries: [(key: UInt64, entry: UInt32)] = (0..<count).map { (0, UInt32($0)) }
    var unsorted: [(range: Range<Int>, offset: Int)] = [(entries.indices, 0)]
    entries.withUnsafeMutableBufferPointer { entries in
      while let (range, offset) = unsorted.popLast() {
        var run = UnsafeMutableBufferPointer(rebasing: entries[range])
        for index in run.indices { run[index].key = part(of: Int(run[index].entry), at: offset) }
        run.sort { $0.key < $1.key }
        var start: Int = range.lowerBound
        while start < range.upperBound {
          let key: UInt64 = entries[start].key
          let end: Int = entries[start..<range.upperBound].firstIndex { $0.key != key } ?? range.upperBound
          if end - start > 1, key & 0xFF != 0 { unsorted.append((start..<end, offset + 8)) }
          start = end
        }
      }
    }
    return entries.map(\.entry)
  }
}

extension [UInt8] {
  /// Appends a sort key for `name` in which numbers sort by value, so that `4` comes before `10`.
  ///
  /// Each integer is prefixed with a `0` and its length.
  mutating func appendSortKey(of name: Bytes) {
    var read: Int = 0
    while read < name.count {
      guard name[read].isDigit else {
        append(name[read])
        read += 1
        continue
      }
      var digits: Slice<Bytes> = name[read...].prefix(while: \.isDigit)
      let isFraction: Bool = read > 1 && name[read - 1] == ASCII.point && name[read - 2].isDigit
      read = digits.endIndex
      if !isFraction {
        digits = digits.drop { $0 == ASCII.zero }
        self += [ASCII.zero, UInt8(clamping: digits.count + 1)]
      }
      self += digits
    }
  }
}
