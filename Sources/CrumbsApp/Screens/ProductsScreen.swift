import Catalog
import TerminalUI

struct ProductsScreen: View {
  var only: ProductFilter?
  @ScreenStorage(StorageKey.order) private var order: ProductOrder = .natural
  @State private var search: LiveSearch = LiveSearch()
  @Environment(Shop.self) private var shop: Shop

  var body: some View {
    ProductTable(shop: shop, query: ProductQuery(order: order, only: only), search: search, order: $order)
      .navigationTitle(ScreenTitle.products(only: only))
  }
}
