extension Int {
  /// The number with commas between its thousands.
  var withCommas: String {
    let digits: String = String(self)
    return String(
      digits.enumerated().flatMap { $0 > 0 && (digits.count - $0).isMultiple(of: 3) ? [",", $1] : [$1] })
  }

  /// The number and a noun that agrees with it.
  func counting(_ singular: String, _ plural: String? = nil) -> String {
    "\(withCommas) \(self == 1 ? singular : plural ?? singular + "s")"
  }
}
