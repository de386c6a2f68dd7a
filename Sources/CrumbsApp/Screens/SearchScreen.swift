import Catalog
import PlainFormats
import TerminalUI

struct SearchScreen: View {
  private let opening: String
  @ScreenStorage private var text: String
  @ScreenStorage(StorageKey.order) private var order: ProductOrder = .natural
  @ScreenStorage(StorageKey.only) private var only: String = ""
  @ScreenStorage(StorageKey.similarTo) private var similarTo: String = ""
  @State private var search: LiveSearch
  @Environment(Shop.self) private var shop: Shop

  init(query: String, search: LiveSearch = LiveSearch()) {
    opening = query
    _text = ScreenStorage(wrappedValue: query, StorageKey.searchText)
    self.search = search
  }

  var body: some View {
    let text: String = text
    let query = ProductQuery(
      text: text, order: order, only: ProductFilter(rawValue: only),
      similarTo: text == opening && !similarTo.isEmpty ? similarTo : nil)
    let results: SearchResults? = search.results(for: query, in: shop.catalog)
    let count: String = "\((results?.products.count ?? 0).grouped) of \(shop.catalog.count.grouped)"
    VStack {
      SearchBar(
        prompt: "name, brand, category or id", text: $text,
        status: results?.query == query ? count : "searching…")
      ProductTable(shop: shop, query: query, search: search, order: $order, isSearch: true)
    }
    .navigationTitle(ScreenTitle.search(for: text))
  }
}
