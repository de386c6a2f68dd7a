/// Decodes HTML's character references, leaving unknown ones as they are.
enum HTMLEntities {
  /// The names of U+00A0 to U+00FF, in order.
  private static let latin1: String = """
    nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2
    sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc
    Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve
    Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute
    acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde
    ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml
    """
  private static let others: [String: Unicode.Scalar] = [
    "amp": "&", "lt": "<", "gt": ">", "ndash": "–", "mdash": "—", "lsquo": "‘", "rsquo": "’", "sbquo": "‚",
    "ldquo": "“", "rdquo": "”", "bdquo": "„", "bull": "•", "hellip": "…", "trade": "™", "euro": "€",
    "prime": "′", "Prime": "″", "minus": "−", "le": "≤", "ge": "≥", "larr": "←", "rarr": "→", "OElig": "Œ",
    "oelig": "œ", "Scaron": "Š", "scaron": "š", "Omega": "Ω", "dagger": "†", "permil": "‰", "quot": "\"",
    "apos": "'", "nbsp": " ", "ensp": " ", "emsp": " ", "thinsp": " ",
  ]
  private static let named: [String: Unicode.Scalar] = others.merging(
    zip(latin1.words, (UInt8(0xA0)...0xFF).map { Unicode.Scalar($0) }),
    uniquingKeysWith: { first, _ in first })

  static func decode(_ text: String) -> String {
    let ampersand = UInt8(ascii: "&")
    guard text.utf8.contains(ampersand) else { return text }
    let parts: [ArraySlice<UInt8>] = Array(text.utf8).split(
      separator: ampersand, omittingEmptySubsequences: false)
    var result: [UInt8] = Array(parts[0])
    for part: ArraySlice<UInt8> in parts.dropFirst() {
      if let end: Int = part.prefix(10).firstIndex(of: UInt8(ascii: ";")),
        let scalar: Unicode.Scalar = scalar(for: String(decoding: part[..<end], as: UTF8.self))
      {
        result += scalar.utf8
        result += part[(end + 1)...]
      } else {
        result += [ampersand] + part
      }
    }
    return String(decoding: result, as: UTF8.self)
  }

  private static func scalar(for name: String) -> Unicode.Scalar? {
    guard name.hasPrefix("#") else { return named[name] }
    let isHexadecimal: Bool = name.lowercased().hasPrefix("#x")
    guard let value: UInt32 = UInt32(name.dropFirst(isHexadecimal ? 2 : 1), radix: isHexadecimal ? 16 : 10)
    else {
      return nil
    }
    guard (0x80..<0xA0).contains(value) else { return Unicode.Scalar(value) }
    // Browsers read these numbers as Windows-1252.
    let letter: [UInt8]? = [UInt8(value)].withUnsafeBufferPointer {
      convertToUTF8($0, from: "windows-1252")?.text
    }
    return String(decoding: letter ?? [], as: UTF8.self).unicodeScalars.first ?? "\u{FFFD}"
  }
}
