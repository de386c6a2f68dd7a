import Catalog
import TerminalUI

struct ProductScreen: View {
  let id: String
  @Environment(Shop.self) private var shop: Shop
  @Environment(Router.self) private var router: Router
  @Environment(ProductActions.self) private var actions: ProductActions
  @Environment(\.notify) private var notify: NotifyAction

  var body: some View {
    let product: Product? = shop.catalog.product(id: id)
    VStack {
      if let product {
        ProductPage(product: product, shop: shop, actions: actions)
          .toolbar { commands(for: product) }
      } else {
        ContentUnavailableView(goneProduct: id)
      }
    }
    .navigationTitle(product?.title ?? id)
  }

  @ViewBuilder private func commands(for product: Product) -> some View {
    if let pick = actions.pick {
      Button("Pick") { pick(Listing(product: product)) }.keyboardShortcut(.return)
    }
    let sku: String? = product.sku
    Button(sku == nil ? "Copy id" : "Copy SKU") { actions.copy(sku ?? product.id) }.keyboardShortcut("Y")
    Button("Similar") { showSimilar(to: product) }.keyboardShortcut("s")
    if let list = router.path.dropLast().last.flatMap(ProductQuery.init(listedBy:)) {
      NeighbourButtons { step($0, from: product, in: list) }
    }
  }

  private func showSimilar(to product: Product) {
    let word: String? = product.title.split { $0.isWhitespace || $0 == "," }.first.map(String.init)
    router.path.append(product.category ?? word ?? "", sceneStorage: [StorageKey.similarTo: id])
  }

  /// Replaces this page with the next or previous product in the list beneath, and selects it there.
  private func step(_ step: Int, from product: Product, in list: ProductQuery) {
    guard let products = shop.catalog.results(for: list)?.products, let index = products.index(of: product)
    else {
      return notify("This product is not in the list beneath")
    }
    guard products.indices.contains(index + step) else {
      return notify("This is the \(step > 0 ? "last" : "first") product of the list")
    }
    let next: String = products[index + step].id
    router.replaceTop(with: ProductID(id: next))
    router.select(row: next, atDepth: router.count - 1)
  }
}

/// `J` and `K`, which step to the next and the previous item of a list.
struct NeighbourButtons: View {
  let step: (Int) -> Void

  var body: some View {
    Button("Next") { step(1) }.keyboardShortcut("J")
    ToolbarItem(placement: .secondaryAction) { Button("Previous") { step(-1) }.keyboardShortcut("K") }
  }
}

extension ContentUnavailableView {
  init(goneProduct id: String) {
    self.init(
      "This product is gone", description: Text("The catalogue has no product with the id \"\(id)\" now."))
  }
}
