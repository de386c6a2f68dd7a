import FoundationEssentials

/// An exact amount of money.
package struct Price: Hashable, Sendable {
  /// The digits that the file gives, with a point as the decimal mark and no grouping: `1299.00`.
  package let amount: String
  /// A code such as `ARS` or a sign such as `€`, whichever the file gives.
  package let currency: String?

  /// The price for the screen: `3.50`, `$5` or `59500 ARS`.
  package var text: String { text(decimals: amount.utf8.dropLast().last == ASCII.point ? 2 : 0) }

  /// How many digits follow the point.
  package var decimals: Int { amount.utf8.drop { $0 != ASCII.point }.dropFirst().count }

  /// Formats the price with at least `wanted` decimals, so that a column of prices lines up.
  package func text(decimals wanted: Int) -> String {
    // A database's 464.000000 is cut to cents. Three decimals may be a currency's own, so they stay.
    let padding: Int =
      decimals > 3 ? min(amount.utf8.reversed().prefix { $0 == ASCII.zero }.count, decimals - 2) : 0
    let zeros = String(repeating: "0", count: max(wanted - decimals, 0))
    let number: String = amount.dropLast(padding) + (decimals == 0 && wanted > 0 ? "." : "") + zeros
    guard let currency else { return number }
    guard Currency.isWrittenFirst(currency) else { return "\(number) \(currency)" }
    return number.hasPrefix("-") ? "-\(currency)\(number.dropFirst())" : currency + number
  }

  /// An approximate value for comparing and sorting prices.
  package var roughValue: Double { Double(amount) ?? 0 }

  func adding(_ other: Price) -> Price {
    Price(amount: (exact + other.exact).description, currency: currency)
  }

  var negated: Price { Price(amount: (-exact).description, currency: currency) }

  /// Takes off an amount, or a percentage, which is rounded as a shop would charge it.
  func less(_ cut: Price, isPercentage: Bool) -> Price {
    guard isPercentage else { return adding(cut.negated) }
    let places: Int =
      Currency.whole.contains(currency ?? "") ? 0 : Currency.thousandths.contains(currency ?? "") ? 3 : 2
    let scale: Decimal = Decimal(sign: .plus, exponent: places, significand: 1)
    let units: String = (exact * (100 - cut.exact) / 100 * scale + 0.5).description
    return Price(
      amount: ((Decimal(string: String(units.prefix { $0 != "." })) ?? 0) / scale).description,
      currency: currency)
  }

  func divided(by divisor: Int) -> Price {
    Price(amount: (exact / Decimal(divisor)).description, currency: currency)
  }

  private var exact: Decimal { Decimal(string: amount) ?? 0 }
}
