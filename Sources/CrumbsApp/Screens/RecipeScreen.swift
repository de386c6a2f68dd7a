import Catalog
import TerminalUI

struct RecipeScreen: View {
  let id: String
  @Environment(Shop.self) private var shop: Shop
  @Environment(Router.self) private var router: Router

  var body: some View {
    let recipe: Recipe? = shop.cookbook?.recipe(id: id)
    ScrollView {
      if let recipe {
        VStack {
          Text(recipe.title).bold()
          Text("\(recipe.minutes) min · serves \(recipe.servings)").foregroundStyle(.secondary)
          Text(recipe.summary)
        }
        .padding(.horizontal, 2)
        Heading(title: "Ingredients")
        ingredients(of: recipe)
        Heading(title: "Steps")
        ForEach(recipe.steps.indices) { index in
          HStack {
            Text("\(index + 1).").foregroundStyle(.accentColor)
            Text(recipe.steps[index])
          }
          .frame(maxWidth: readingWidth).padding(.horizontal, 2)
        }
      } else {
        ContentUnavailableView(
          "This recipe is gone", description: Text("No recipe has the id \"\(id)\" now."))
      }
    }
    .navigationTitle(recipe?.title ?? id)
  }

  private func ingredients(of recipe: Recipe) -> some View {
    let width: Int = recipe.ingredients.map(\.quantity.count).max() ?? 0
    return ForEach(recipe.ingredients, id: \.self) { ingredient in
      Button {
        open(ingredient)
      } label: {
        Text(ingredient.quantity).foregroundStyle(.secondary).frame(width: width + 1)
        Text(ingredient.name).lineLimit(1).frame(maxWidth: .infinity)
      }
    }
  }

  private func open(_ ingredient: Ingredient) {
    if shop.catalog.product(id: ingredient.product) == nil {
      router.append(ingredient.name)
    } else {
      router.append(ProductID(id: ingredient.product))
    }
  }
}
