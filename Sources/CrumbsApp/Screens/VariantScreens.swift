import Catalog
import TerminalUI

struct VariantsScreen: View {
  private static let optionsWidth: Int = 30

  let productID: String
  @Environment(Shop.self) private var shop: Shop
  @Environment(ProductActions.self) private var actions: ProductActions

  var body: some View {
    VStack {
      if let product = shop.catalog.product(id: productID) {
        if product.variants.isEmpty {
          ContentUnavailableView("No variants", description: Text("This product comes in one form only."))
        }
        table(of: product)
      } else {
        ContentUnavailableView(goneProduct: productID)
      }
    }
    .navigationTitle(ScreenTitle.variants)
  }

  private func table(of product: Product) -> some View {
    let variants: VariantList = product.variants
    // Leave out the options' names if they would push the values that tell the rows apart out of sight.
    let isBrief: Bool = variants.prefix(50).contains { $0.name.columns > Self.optionsWidth }
    return Table(variants) {
      TableColumn("Options") { variant in
        NavigationLink(
          isBrief ? variant.choice : variant.name, value: VariantID(product: productID, id: variant.id)
        )
        .keyAction(variant.sku == nil ? "copy id" : "copy SKU", key: "Y") {
          actions.copy(variant.listing.code)
        }
      }
      .width(min: 24, ideal: Self.optionsWidth).caption(
        "\(variants.count.counting("variant")) of \(product.title)")
      if variants.prefix(50).contains(where: { $0.sku != nil }) {
        TableColumn("SKU") { Text($0.sku ?? "") }.width(max: 28)
      }
      if shop.catalog.hasStock { TableColumn("Stock") { Text(stock: $0.stock) }.alignment(.trailing) }
      if shop.catalog.hasPrices {
        TableColumn("Price") { Text(priceOf: $0.listing, decimals: shop.shape.decimals) }.alignment(.trailing)
      }
    }
    .frame(maxWidth: readingWidth)
  }
}

struct VariantScreen: View {
  let productID: String
  let id: String
  @Environment(Router.self) private var router: Router
  @Environment(\.notify) private var notify: NotifyAction
  @Environment(Shop.self) private var shop: Shop
  @Environment(ProductActions.self) private var actions: ProductActions

  var body: some View {
    let product: Product? = shop.catalog.product(id: productID)
    let variant: Variant? = product?.variants.variant(id: id)
    VStack {
      if let product, let variant {
        page(for: variant, of: product).toolbar {
          if let pick = actions.pick {
            Button("Pick") { pick(variant.listing) }.keyboardShortcut(.return)
          }
          Button(variant.sku == nil ? "Copy id" : "Copy SKU") { actions.copy(variant.sku ?? id) }
            .keyboardShortcut("Y")
          NeighbourButtons { step($0, among: product.variants) }
        }
      } else if product == nil {
        ContentUnavailableView(goneProduct: productID)
      } else {
        ContentUnavailableView(
          "This variant is gone", description: Text("The product has no variant \"\(id)\" now."))
      }
    }
    .navigationTitle(variant?.name ?? id)
  }

  /// Replaces this page with the next or previous variant, and selects it in the variant list if that is
  /// beneath.
  private func step(_ step: Int, among variants: VariantList) {
    guard let index = variants.index(ofID: id), variants.indices.contains(index + step) else {
      return notify("This is the \(step > 0 ? "last" : "first") variant")
    }
    let next: String = variants[index + step].id
    router.replaceTop(with: VariantID(product: productID, id: next))
    if isAboveVariants { router.select(row: next, atDepth: router.count - 1) }
  }

  private var isAboveVariants: Bool { router.path.dropLast().last?.value(as: VariantsOf.self) != nil }

  private func page(for variant: Variant, of product: Product) -> some View {
    let fields: [Field] = variant.fields
    let width: Int = shop.shape.fieldNameWidth
    return ScrollView {
      VStack {
        Text(product.title).bold()
        Text(variant.name)
        PriceLine(pricing: variant.pricing)
        if let stock = variant.stock { Text(stock: stock) + Text(" in stock") }
        Text("")
      }
      .padding(.leading, 2)
      // Link to the product, because a search opens a variant without the product's page beneath it.
      if !isAboveVariants {
        NavigationLink(value: ProductID(id: productID)) {
          FieldRow(
            name: "Product", value: Text(product.title + " ›").foregroundStyle(.accentColor), nameWidth: width
          )
        }
        .picking(variant.listing, with: actions)
      }
      VStack {
        ForEach(fields.indices) {
          FieldRow(name: fields[$0].name, value: Text(fields[$0].value), nameWidth: width)
        }
      }
      .padding(.leading, 2).padding(.trailing)
    }
  }
}
