import CResources
import FoundationEssentials

/// A set of recipes, in the order of their file.
package struct Cookbook: Sendable {
  package let recipes: [Recipe]
  private let byProduct: [String: [Recipe]]

  init(recipes: [Recipe]) {
    self.recipes = recipes
    byProduct = recipes.reduce(into: [:]) { all, recipe in
      for product in Set(recipe.ingredients.map(\.product)) { all[product, default: []].append(recipe) }
    }
  }

  /// The recipes that are built into the program.
  package static func sample() throws -> Cookbook {
    let file: EmbeddedFile = embedded_recipes()
    return Cookbook(
      recipes: try JSONDecoder().decode([Recipe].self, from: Data(bytes: file.bytes, count: file.count)))
  }

  package func recipe(id: String) -> Recipe? {
    recipes.first { $0.id == id }
  }

  package func recipes(using productID: String) -> [Recipe] {
    byProduct[productID] ?? []
  }

  /// The recipes that have every word of `query` in their title or ingredients, ranked as products are.
  package func search(_ query: String) -> [Recipe] {
    // A cookbook is small enough to index on each search, so launch does not have to build an index.
    var builder = SearchIndex.Builder()
    for recipe: Recipe in recipes {
      Array(recipe.title.utf8).withUnsafeBufferPointer { builder.beginEntry(title: Cell(raw: $0)) }
      for ingredient: Ingredient in recipe.ingredients {
        Array(ingredient.name.utf8).withUnsafeBufferPointer { _ = builder.add(Cell(raw: $0)) }
      }
    }
    let matches: Matches? = Matches(Query(query), in: builder.index, among: nil) { false }
    return matches?.bestFirst.map { recipes[Int($0)] } ?? []
  }
}
