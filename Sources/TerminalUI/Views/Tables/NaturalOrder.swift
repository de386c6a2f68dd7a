/// Orders texts as people do: without regard to case or accents, and with numbers by their value.
@usableFromInline
struct NaturalOrder: SortComparator {
  @usableFromInline var order: SortOrder = .forward

  @usableFromInline init() {}

  @usableFromInline func compare(_ left: String, _ right: String) -> ComparisonResult {
    guard left != right else { return .orderedSame }
    let (first, second) = (Self.key(of: left), Self.key(of: right))
    let isAscending: Bool = first == second ? left < right : first.lexicographicallyPrecedes(second)
    return isAscending == (order == .forward) ? .orderedAscending : .orderedDescending
  }

  /// Base letters in lower case, with each run of digits led by its length so that a longer number is greater.
  private static func key(of text: String) -> [UInt32] {
    var key: [UInt32] = []
    var lengthIndex: Int?
    for scalar in text.lowercased().unicodeScalars where !scalar.properties.isDiacritic || scalar.isASCII {
      guard ("0"..."9").contains(scalar) else {
        lengthIndex = nil
        key.append(scalar.isASCII ? scalar.value : baseLetter(of: scalar))
        continue
      }
      if lengthIndex == nil {
        key += [0x30, 0]
        lengthIndex = key.count - 1
      }
      guard let index = lengthIndex, scalar != "0" || key[index] > 0 else { continue }
      key[index] += 1
      key.append(scalar.value)
    }
    return key
  }

  /// The letter that an accented one is made from, by its Unicode name, such as "LATIN SMALL LETTER E WITH ACUTE".
  private static func baseLetter(of scalar: Unicode.Scalar) -> UInt32 {
    guard scalar.value < 0x2000, let words = scalar.properties.name?.split(separator: " "), words.count > 4,
      words[0] == "LATIN", words[3].utf8.count == 1
    else { return scalar.value }
    return UInt32(words[3].utf8.first ?? 0) + 0x20
  }
}

// On Apple's systems a key path to a string sorts in this order, and on Linux by code point.
extension KeyPathComparator {
  /// Creates a comparator that orders a text as people do.
  @_alwaysEmitIntoClient
  public init(_ keyPath: any KeyPath<Compared, String> & Sendable, order: SortOrder = .forward) {
    self.init(keyPath, comparator: NaturalOrder(), order: order)
  }

  /// Creates a comparator that orders a text which may be missing as people do.
  @_alwaysEmitIntoClient
  public init(_ keyPath: any KeyPath<Compared, String?> & Sendable, order: SortOrder = .forward) {
    self.init(keyPath, comparator: NaturalOrder(), order: order)
  }
}
