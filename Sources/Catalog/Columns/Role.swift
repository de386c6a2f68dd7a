/// The meaning of a column, which `--columns` names by these case names, ignoring letter case.
///
/// The `CodingKey` conformance provides the names without reflection, which is slow on first use.
enum Role: Int, CaseIterable, CodingKey {
  case id, title, brand, category, price, sale, currency, description, sku, handle, parent
  case barcode
  /// Any other code, which is only searched.
  case code
  /// Says whether the sale price applies.
  case onSale
  /// The first and the last day of a sale or a discount.
  case saleFrom, saleUntil
  /// What is taken off the price, as an amount and as a percentage.
  case discount, discountPercent
  /// What the product cost before its price was cut.
  case formerPrice
  /// What a variant costs on top of its product.
  case surcharge
  /// What the amount is divided by, such as 100 for cents.
  case divisor
  /// A parent column whose bare values are ids, and not SKUs.
  case parentID
  /// The SKUs of a product's variants, as in `sku=A,size=S|sku=B,size=L`.
  case children
  /// Says whether a row is a product, a variant or a picture.
  case kind
  /// A JSON array of variants.
  case variants
  case variantID, variantName
  /// An option's value, such as `Red`, and the option's name, such as `Colour`.
  case option, optionName
  /// The quantity in stock, and a yes-or-no column whose no overrides it.
  case stock, inStock
  /// How many of the stock are not to be sold.
  case reserved
  /// The language or store that a row is for, in exports that repeat each product for each one.
  case storeView
  /// The place whose stock a row counts, in exports that repeat each variant for each one.
  case location

  /// The roles that are counted to recognise a header row.
  static let main: ArraySlice<Role> = allCases[...parent.rawValue]
  /// The roles of the cells that can show a cut in the price.
  static let ofSales: [Role] = [.sale, .discount, .discountPercent, .formerPrice]

  var name: String { stringValue.lowercased() }
  var bit: UInt64 { 1 &<< UInt64(rawValue) }
}
