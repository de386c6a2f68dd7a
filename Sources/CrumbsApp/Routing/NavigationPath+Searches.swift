import Catalog
import TerminalUI

extension NavigationPath.Element {
  var searchText: String? { sceneStorage(StorageKey.searchText) }
  var filter: String { sceneStorage(StorageKey.filter) ?? "" }
  var order: ProductOrder { sceneStorage(StorageKey.order).flatMap(ProductOrder.init) ?? .natural }
  var only: ProductFilter? {
    value(as: AllProducts.self)?.only ?? sceneStorage(StorageKey.only).flatMap(ProductFilter.init)
  }
}

extension NavigationPath {
  /// The path with each search's initial text replaced by its current text.
  var withTypedSearches: NavigationPath {
    reduce(into: NavigationPath()) { path, element in
      guard let text = element.searchText else { return path.append(element) }
      if element.value(as: String.self) != nil {
        path.append(text)
      } else if case .search = element.value(as: RecipeRoute.self) {
        path.append(RecipeRoute.search(query: text))
      } else {
        path.append(element)
      }
    }
  }
}

extension ProductQuery {
  /// Creates the query that an element's screen shows, or returns nil if that is not a product list.
  init?(listedBy element: NavigationPath.Element) {
    if let opening = element.value(as: String.self) {
      let text: String = element.searchText ?? opening
      self.init(text: text, similarTo: text == opening ? element.sceneStorage(StorageKey.similarTo) : nil)
    } else if let category = element.value(as: CategoryName.self) {
      self.init(.shelf(.category, name: category.name), text: element.filter)
    } else if let brand = element.value(as: BrandName.self) {
      self.init(.shelf(.brand, name: brand.name), text: element.filter)
    } else if element.value(as: AllProducts.self) != nil {
      self.init()
    } else {
      return nil
    }
    order = element.order
    only = element.only
  }
}
