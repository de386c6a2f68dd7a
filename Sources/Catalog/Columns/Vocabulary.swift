import CResources

/// The headers and other words that product files use, from `Resources/vocabulary.tsv`.
enum Vocabulary {
  typealias Line = (meaning: String, source: String, words: [String])

  /// The releases whose words made different ids, oldest first.
  enum Edition: Comparable {
    case original, middle, current
  }

  /// One role that a header may have.
  struct Meaning {
    let role: Role
    /// Lower is better.
    var rank: Int
    /// The first edition that recognised this header.
    var edition: Edition = .middle
  }

  /// The table's words that are not headers.
  enum List: String {
    case productRow, variantRow, pictureRow, ruleRow, productType, yes, no
    case money, measure, stockLike, categoryLike, saleLike, taxed, backOffice, outletStock, productList
  }

  /// A longer cell is assumed to be data and not a header, so it is not simplified.
  private static let longestHeader: Int = 200

  static let lines: [Line] = lines(of: embedded_vocabulary())

  private static let lists: [String: [String]] = Dictionary(
    lines.map { ($0.meaning, $0.words) }, uniquingKeysWith: +)

  private static let headers: [String: [Meaning]] = {
    var headers: [String: [Meaning]] = Dictionary(minimumCapacity: 512)
    var rank: Int = 0
    for (meaning, source, words) in lines {
      guard let role = Role(stringValue: meaning) else { continue }
      let edition: Edition = source == "original" ? .original : source == "later" ? .current : .middle
      for word in words {
        rank += 1
        headers[word, default: []].append(Meaning(role: role, rank: rank, edition: edition))
      }
    }
    return headers
  }()

  static func lines(of file: EmbeddedFile) -> [Line] {
    Bytes(start: file.bytes, count: file.count).split(separator: ASCII.newline).compactMap { line in
      let parts: [String] = line.split(separator: ASCII.tab).map { Bytes(rebasing: $0).string }
      return parts.count == 3 ? (parts[0], parts[1], parts[2].words) : nil
    }
  }

  static subscript(list: List) -> [String] { lists[list.rawValue] ?? [] }

  static func meanings(of header: String) -> [Meaning] {
    let key: String = simplified(header)
    if case let known = meanings(ofWord: key), !known.isEmpty { return known }
    let stem = String(key.dropLast(3))
    if !meanings(ofWord: stem).isEmpty, Currency.named(String(key.suffix(3))) != nil {
      return derived(from: stem, as: [.price, .sale])
    }
    // Options are numbered, as in "Option1 Value".
    if key.utf8.contains(where: \.isDigit) {
      return derived(from: key.filter { !$0.isNumber }, as: [.option, .optionName])
    }
    return withoutLanguage(header).map { derived(from: $0, as: [.title, .description]) } ?? []
  }

  /// Whether a header has one of a list's words anywhere in it.
  static func header(_ header: String, mentions list: List) -> Bool {
    let folded = String(decoding: Folding.fold(header), as: UTF8.self)
    return self[list].contains { folded.contains($0) }
  }

  /// A header's folded letters and digits, without any remark in brackets: `Name * (EN)` gives `name`.
  static func simplified(_ header: String) -> String {
    guard header.utf8.count <= longestHeader else { return "" }
    var outside: [UInt8] = []
    var inside: [UInt8] = []
    var depth: Int = 0
    for scalar: Unicode.Scalar in header.unicodeScalars {
      let isKept: Bool =
        scalar.isASCII
        ? UInt8(ascii: scalar).isLetter || UInt8(ascii: scalar).isDigit : scalar.properties.isAlphabetic
      if !isKept, "([（［【".unicodeScalars.contains(scalar) { depth += 1 }
      if !isKept, ")]）］】".unicodeScalars.contains(scalar) { depth -= 1 }
      guard isKept else { continue }
      if depth > 0 { Folding.append(scalar, to: &inside) } else { Folding.append(scalar, to: &outside) }
    }
    return String(decoding: outside.isEmpty ? inside : outside, as: UTF8.self)
  }

  private static func meanings(ofWord word: String) -> [Meaning] { headers[word] ?? [] }

  /// The meanings of a known header with an affix, such as `price_usd`, ranked after all exact matches.
  private static func derived(from stem: String, as roles: [Role]) -> [Meaning] {
    meanings(ofWord: stem).filter { roles.contains($0.role) }.map { Meaning(role: $0.role, rank: .max) }
  }

  /// Strips a language suffix, so that `product_name_fr` and `product_name_pt_BR` give `productname`.
  private static func withoutLanguage(_ header: String) -> String? {
    guard !header.utf8.allSatisfy(\.isLetter) else { return nil }
    let words: [Substring] = header.prefix(longestHeader).split { !$0.isLetter }
    let codes: Int = words.suffix(2).reversed().prefix { $0.utf8.count == 2 }.count
    let stem: String = simplified(words.dropLast(codes).joined())
    // In "Item no" and "Artikel-Nr", the suffix means "number" and is not a language code.
    return codes > 0 && !["product", "item", "artikel"].contains(stem) ? stem : nil
  }
}

extension Cell {
  /// The cell as the tables write it, up to any comma or point: `variation, virtual` gives `variation`.
  var word: String {
    let text: Bytes = unguarded.raw
    let end: Int = text.firstIndex { $0 == ASCII.comma || $0 == ASCII.point } ?? text.count
    return (text.first == ASCII.hyphen ? "-" : "")
      + Vocabulary.simplified(
        Cell(raw: text.extracting(..<end), form: form == .escaped ? .escaped : .plain).string)
  }
}
