import Catalog
import PlainFormats
import TerminalUI

/// A product's details, with links to its recipes, variants, brand and category.
struct ProductPage: View {
  private typealias Link = (name: String, text: String, value: AnyHashable)

  let product: Product
  let shop: Shop
  let actions: ProductActions

  var body: some View {
    let recipes: [Recipe] = shop.cookbook?.recipes(using: product.id) ?? []
    let description: String? = product.description
    let fields: [(name: String, value: String)] =
      [("id", product.id)] + product.fields.map { ($0.name, $0.value) }
    let width: Int = shop.shape.fieldNameWidth
    // Put a long description below the links, so that it does not push them off the screen.
    let isBrief: Bool = shop.shape.hasBriefDescriptions && description?.utf8.count ?? 0 <= 240
    ScrollView {
      VStack {
        Text(product.title).bold()
        PriceLine(pricing: product.pricing, highest: product.highestPrice)
        if product.isUnpublished {
          Text("Not published, so customers cannot buy it").foregroundStyle(.yellow)
        }
        if shop.shape.hasBriefDescriptions { Text(isBrief ? description ?? "" : "") }
      }
      .frame(maxWidth: readingWidth).padding(.horizontal, 2)
      // Keep the recipes first, because saved stacks identify the selected link by its position.
      if !recipes.isEmpty {
        Heading(title: "Used in \(recipes.count.counting("recipe"))")
        ForEach(recipes) { recipe in
          NavigationLink(value: RecipeRoute.detail(id: recipe.id)) {
            Text(recipe.title).frame(maxWidth: .infinity)
          }
          .picking(Listing(product: product), with: actions)
        }
      }
      Text("")
      ForEach(links, id: \.name) { link in
        NavigationLink(value: link.value) {
          FieldRow(
            name: link.name, value: Text(link.text + " ›").foregroundStyle(.accentColor), nameWidth: width)
        }
        .picking(Listing(product: product), with: actions)
      }
      VStack {
        if shop.catalog.hasStock { FieldRow(name: "Stock", value: Text(stockText), nameWidth: width) }
        if !isBrief, let description { Text(description).frame(maxWidth: readingWidth).padding(.vertical) }
        ForEach(fields.indices) {
          FieldRow(name: fields[$0].name, value: Text(fields[$0].value), nameWidth: width)
        }
      }
      .padding(.leading, 2).padding(.trailing)
    }
  }

  private var stockText: String {
    guard let stock = product.stock else { return "not counted" }
    let soldOut: Int = product.soldOut.count
    if product.isBackordered { return stock.asCount + "  (the shop still takes orders)" }
    return stock.asCount + (soldOut == 0 ? "" : "  (\(soldOut.counting("variant")) sold out)")
  }

  private var links: [Link] {
    let links: [Link?] = [
      product.hasVariants
        ? ("Variants", product.variants.count.grouped, VariantsOf(product: product.id)) : nil,
      product.brand.map { ("Brand", $0, BrandName(name: $0)) },
      product.category.map { ("Category", $0, CategoryName(name: $0)) },
    ]
    return links.compactMap { $0 }
  }
}
