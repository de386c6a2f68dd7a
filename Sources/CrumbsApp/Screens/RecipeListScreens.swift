import Catalog
import TerminalUI

extension RecipeRoute {
  @MainActor @ViewBuilder var screen: some View {
    switch self {
    case .feed: RecipeFeedScreen()
    case .search(let query): RecipeSearchScreen(query: query)
    case .detail(let id): RecipeScreen(id: id)
    }
  }
}

private struct RecipeFeedScreen: View {
  @Environment(Shop.self) private var shop: Shop
  @Environment(Router.self) private var router: Router

  var body: some View {
    let recipes: [Recipe] = shop.cookbook?.recipes ?? []
    Text(recipes.count.counting("recipe")).foregroundStyle(.secondary).padding(.leading, 2)
    RecipeList(recipes: recipes)
      .toolbar {
        Button("Find a recipe") { router.append(RecipeRoute.search(query: "")) }.keyboardShortcut("/")
      }
      .navigationTitle(ScreenTitle.recipes)
  }
}

private struct RecipeSearchScreen: View {
  @ScreenStorage private var text: String
  @Environment(Shop.self) private var shop: Shop

  init(query: String) {
    _text = ScreenStorage(wrappedValue: query, StorageKey.searchText)
  }

  var body: some View {
    let recipes: [Recipe] = shop.cookbook?.search(text) ?? []
    SearchBar(
      prompt: "dish or ingredient", text: $text,
      status: "\(recipes.count) of \(shop.cookbook?.recipes.count ?? 0)"
    )
    .padding(.bottom)
    RecipeList(recipes: recipes)
      .navigationTitle(ScreenTitle.recipeSearch(for: text))
  }
}

private struct RecipeList: View {
  let recipes: [Recipe]
  @Environment(Router.self) private var router: Router

  var body: some View {
    if recipes.isEmpty {
      ContentUnavailableView(
        "No recipes match", description: Text("Try one ingredient, such as eggs or rice."))
    }
    // Keep the list even when it is empty, so that it can take the focus and Back and Forward still work.
    List(recipes) { recipe in
      Button {
        router.append(RecipeRoute.detail(id: recipe.id))
      } label: {
        HStack(spacing: 2) {
          Text(recipe.title).frame(maxWidth: 33)
          Text(recipe.summary).foregroundStyle(.secondary).frame(maxWidth: .infinity).hidden(
            whenNarrowerThan: 64)
          Text("\(recipe.minutes) min").frame(width: 7, alignment: .trailing)
        }
      }
    }
  }
}
