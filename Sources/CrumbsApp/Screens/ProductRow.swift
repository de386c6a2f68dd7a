import Catalog
import TerminalUI

/// One line of a product list.
///
/// Brand and category give way in a narrow window.
struct ProductRow: View {
  let product: Product
  let shop: Shop
  /// The search whose matches to highlight.
  var search: SearchResults?

  var body: some View {
    let widths: Shop.ColumnWidths = shop.columnWidths
    let base: Int = 34 + widths.price
    HStack(spacing: 2) {
      highlighted(product.title).frame(maxWidth: .infinity)
      if shop.catalog.hasBrands {
        highlighted(product.brand ?? "", otherwise: .secondary).frame(width: widths.brand)
          .hidden(whenNarrowerThan: base + widths.brand)
      }
      if shop.catalog.hasCategories {
        highlighted(product.category ?? "", otherwise: .secondary).frame(width: widths.category)
          .hidden(whenNarrowerThan: base + widths.brand + widths.category)
      }
      if shop.catalog.hasPrices {
        // Padded and not framed, so that an unusually long price is never cut short.
        let price: String = product.price?.text ?? ""
        Text(String(repeating: " ", count: max(widths.price - price.count, 0)) + price)
      }
    }
  }

  private func highlighted(_ text: String, otherwise color: Color = .primary) -> Text {
    var result: Text = Text("")
    var start: String.Index = text.startIndex
    for match in search?.highlights(in: text) ?? [] {
      result =
        result + Text(text[start..<match.lowerBound]).foregroundStyle(color)
        + Text(text[match]).bold().underline()
      start = match.upperBound
    }
    let rest: Text = Text(text[start...]).foregroundStyle(color)
    return start == text.startIndex ? rest : result + rest
  }
}
