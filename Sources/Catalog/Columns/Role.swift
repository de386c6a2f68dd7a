/// What a column means; `--columns` takes the case names, in any case.
///
/// `CodingKey` gives the names without reflection, which is slow on first use.
enum Role: Int, CaseIterable, CodingKey {
  case id, title, brand, category, price, sale, currency, description, sku, handle, parent
  case barcode
  /// Says whether the sale price applies.
  case onSale
  /// What the product cost before its price was cut.
  case formerPrice
  /// What a variant costs on top of its product.
  case surcharge
  /// What the amount is divided by, such as 100 for cents.
  case divisor
  /// A parent column whose bare values are ids, and not SKUs.
  case parentID
  /// Says whether a row is a product, a variant or a picture.
  case kind
  /// A JSON array of variants.
  case variants
  case variantID, variantName
  /// A choice such as `Red`, and what it is a choice of, such as `Colour`.
  case option, optionName
  /// How many there are to sell, and failing that, whether there are any.
  case stock, inStock
  /// Names the language or the shop for which a row repeats its product.
  case storeView

  /// The roles that a header row is known by.
  static let main: ArraySlice<Role> = allCases[...parent.rawValue]

  var name: String { stringValue.lowercased() }
  var bit: UInt32 { 1 &<< UInt32(rawValue) }
}
