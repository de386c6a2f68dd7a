import Catalog
import PlainFormats
import TerminalUI

/// All the categories, or all the brands.
struct ShelvesScreen: View {
  let kind: ShelfKind
  @ScreenStorage(StorageKey.filter) private var filter: String = ""
  @Environment(Shop.self) private var shop: Shop

  var body: some View {
    let shelves: Shelves = shop.catalog.shelves(kind)
    VStack {
      if shelves.all.isEmpty {
        ContentUnavailableView(
          "No \(kind.plural)",
          description: Text(
            "If the file has a column for them, name it with --columns \(kind.rawValue)=NAME."))
      } else {
        list(of: shelves.matching(filter)).searchable(text: $filter, prompt: "Filter the \(kind.plural)")
          .searchKeyHelp("filter")
      }
    }
    .navigationTitle(ScreenTitle.list(kind.title, filter: filter))
  }

  @ViewBuilder private func list(of shelves: [Shelf]) -> some View {
    if shelves.isEmpty {
      ContentUnavailableView("No \(kind.plural) match", description: Text(filter.searchAdvice))
    }
    List(shelves) { shelf in
      NavigationLink(value: kind.value(named: shelf.name)) {
        columns(Text(shelf.name), Text(shelf.count.grouped).foregroundStyle(.secondary))
      }
    }
    .listHeader {
      let count: String = shelves.count.counting(kind.rawValue, kind.plural)
      columns(Text("Name").bold() + Text("  " + count).foregroundStyle(.secondary), Text("Products").bold())
    }
  }

  private func columns(_ name: Text, _ count: Text) -> some View {
    HStack {
      name.frame(maxWidth: .infinity)
      count
    }
    .frame(maxWidth: 56)
  }
}

/// The products of one category or brand.
struct ShelfScreen: View {
  let kind: ShelfKind
  let name: String
  @ScreenStorage(StorageKey.filter) private var filter: String = ""
  @ScreenStorage(StorageKey.order) private var order: ProductOrder = .natural
  @ScreenStorage(StorageKey.only) private var only: String = ""
  @State private var search: LiveSearch = LiveSearch()
  @Environment(Shop.self) private var shop: Shop

  var body: some View {
    VStack {
      if let name = shop.catalog.shelves(kind).spelling(of: name) {
        let query = ProductQuery(
          .shelf(kind, name: name), text: filter, order: order, only: ProductFilter(rawValue: only))
        ProductTable(shop: shop, query: query, search: search, order: $order)
          .searchable(text: $filter, prompt: "Filter \(name)").searchKeyHelp("filter")
      } else {
        ContentUnavailableView(
          "This \(kind.rawValue) is gone",
          description: Text("No product has the \(kind.rawValue) \"\(name)\" now."))
      }
    }
    .navigationTitle(ScreenTitle.list(name, filter: filter))
  }
}
