/// Recognises currencies, as opposed to other words beside a number such as `from` or `kg`.
enum Currency {
  private static let codes: Set<String> = Set(
    """
    AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD CAD
    CDF CHF CLP CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GNF GTQ
    GYD HKD HNL HRK HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP
    LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB
    PEN PGK PHP PKR PLN PYG QAR RMB RON RSD RUB RWF SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SYP SZL
    THB TJS TMT TND TOP TRY TTD TWD TZS UAH UGX USD UYU UZS VES VND VUV WST XAF XCD XCG XOF XPF YER ZAR ZMW
    ZWG
    """.words)
  private static let abbreviations: Set<String> = Set(
    "kr zł kč ft lei лв руб р грн rs rp rm fr r tl s/ euro euros 円 元 원".words)
  /// The currencies to which ISO 4217 gives no decimals, and their signs.
  static let whole: Set<String> = Set(
    "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF ¥ ￥ 円 ₩ ￦ 원 ₫ ₲".words)
  /// The currencies to which ISO 4217 gives three decimals.
  static let thousandths: Set<String> = Set("BHD IQD JOD KWD LYD OMR TND".words)

  /// Returns `text` as a currency, with an ISO code in upper case, or nil if it is not one.
  static func named(_ text: String) -> String? {
    guard text.utf8.count <= 8 else { return nil }
    if isSign(text) || codes.contains(text) { return text }
    if codes.contains(text.uppercased()) { return text.uppercased() }
    let word: String = text.hasSuffix(".") ? String(text.dropLast()) : text
    return abbreviations.contains(word.lowercased()) ? word : nil
  }

  /// The currency in a header such as `Price (EUR)`, `Price €` or `price_usd`.
  static func inHeader(_ header: String) -> String? {
    // Fast path: most headers are one word, and this runs for every price that is shown.
    if header.utf8.allSatisfy(\.isLetter) { return nil }
    let words: [Substring] = header.split { !$0.isLetter && !$0.isCurrencySymbol }
    return words.count > 1 ? words.last.flatMap { named(String($0)) } : nil
  }

  static func isWrittenFirst(_ currency: String) -> Bool {
    currency.last.map { "$£¥￥₹₩₱₦".contains($0) } ?? false
  }

  /// Whether `text` is a currency sign with an optional prefix of capitals, as in `US$`.
  private static func isSign(_ text: String) -> Bool {
    text.unicodeScalars.last?.properties.generalCategory == .currencySymbol
      && text.unicodeScalars.dropLast().allSatisfy { ("A"..."Z").contains($0) }
  }
}
