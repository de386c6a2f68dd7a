import Catalog

extension Int {
  /// The number and a noun that agrees with it.
  func counting(_ singular: String, _ plural: String? = nil) -> String {
    "\(grouped) \(self == 1 ? singular : plural ?? singular + "s")"
  }
}
