import Foundation

extension Catalog {
  private static let mostKept: Int = 100_000
  private static let styles: [String] = words(
    """
    Smoked Organic Roasted Ground Whole Dried Fresh Pickled Sweet Spicy Salted Wild Creamy Crunchy Golden
    Toasted Frozen Mild Baked Italian Light Natural Rustic Unsalted Vintage Honeyed Extra Juicy Aged Peppered
    """)
  private static let foods: [String] = words(
    """
    paprika cumin tomato almond walnut garlic onion lemon orange apple cherry mango coconut ginger basil
    oregano lentil chickpea barley oat rice salmon tuna chicken turkey cheddar yogurt butter cocoa coffee
    vanilla cinnamon pumpkin spinach carrot potato mushroom olive sesame peanut raspberry fig quinoa fennel
    """)
  private static let forms: [String] = words(
    """
    paste sauce soup flakes powder oil crackers biscuits spread chutney slices pieces mix bar dressing crisps
    granola juice syrup noodles pie salad dip relish bites loaf
    """)
  private static let places: [String] = words(
    "Red North Willow Harbour Meadow Copper Sunny Stone Maple River Amber Old Blue Heron Oak Silver")
  private static let makers: [String] = words(
    "Barn Farms Mill Kitchen Pantry Fields Orchard Foods Press Valley Larder Table")
  private static let aisles: [String] = words(
    "Spices Vegetables Fruit Bakery Dairy Snacks Drinks Tins Frozen Breakfast Sauces Grains Sweets Deli")

  /// Writes a CSV of made-up groceries; a smaller one is the start of a larger one.
  static func generate(count: Int, inOneCategory only: String? = nil, at path: String) throws -> Catalog {
    var random = SeededGenerator()
    var csv: String = "id,name,brand,category,price,stock\n"
    var products: [Product] = []
    for row: Int in 0..<count {
      let id: String = "sku-\(1_000_000 + row)"
      let name: String = "\(random.pick(styles)) \(random.pick(foods)) \(random.pick(forms))"
      let title: String = "\(name), \(25 * (1 + random.number(below: 36))) g"
      let brand: String = "\(random.pick(places)) \(random.pick(makers))"
      let category: String = only ?? random.pick(aisles)
      let price: String = "\(random.number(below: 20)).\(random.number(below: 10))9"
      csv += "\(id),\"\(title)\",\(brand),\(category),\(price),\(row * 7 % 50)\n"
      guard row < mostKept else { continue }
      products.append(
        Product(id: id, title: title, brand: brand, category: category, price: price, description: nil))
    }
    try Data(csv.utf8).write(to: URL(filePath: path))
    return Catalog(path: path, count: count, products: products)
  }

  private static func words(_ text: String) -> [String] {
    text.split(whereSeparator: \.isWhitespace).map(String.init)
  }
}
