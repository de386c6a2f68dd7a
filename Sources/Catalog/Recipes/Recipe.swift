/// A dish whose ingredients link to products.
package struct Recipe: Identifiable, Hashable, Decodable, Sendable {
  package let id: String
  package let title: String
  package let summary: String
  package let minutes: Int
  package let servings: Int
  package let ingredients: [Ingredient]
  package let steps: [String]
}

/// One line of a recipe's shopping list.
package struct Ingredient: Hashable, Decodable, Sendable {
  package let quantity: String
  package let name: String
  /// The id of a product in the sample catalogue.
  package let product: String
}
