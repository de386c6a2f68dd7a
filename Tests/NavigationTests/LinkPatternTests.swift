import Navigation
import TestSupport
import Testing

@MainActor
struct LinkPatternTests {
  struct OrderID: Codable, Hashable { let id: Int }

  struct Line: Codable, Hashable {
    let order: OrderID
    let name: String
    var isGift: Bool?
  }

  enum Route: Codable, Hashable {
    case settings
    case user(id: UUID)
    case search(text: String, page: Int?)
    case pair(String, Double)
  }

  enum Shelf: String, Codable { case top, low }

  let links = LinkPatterns(
    scheme: "shop",
    [
      LinkPattern("order/:id", to: OrderID.self),
      LinkPattern("order/:order/line/:name", to: Line.self) { [$0.order] },
      LinkPattern("settings", to: Route.self), LinkPattern("people/:id", to: Route.self, case: "user"),
      LinkPattern("search?q=:text", to: Route.self), LinkPattern("pair/:word/:size", to: Route.self),
      LinkPattern("shelf/:which", to: Shelf.self), LinkPattern("number/:value", to: Int.self),
    ])

  @Test func whateverIsPrintedParsesBack() throws {
    var random = SeededGenerator(seed: 1)
    for _ in 0..<100 {
      let text =
        random.below(3) == 0 ? random.pick(["7", "true", "null", "1e3", "007"]) : random.awkwardText()
      let values: [any Hashable] = [
        OrderID(id: random.below(99) - 9),
        Line(order: OrderID(id: 1), name: text, isGift: random.pick([nil, true])),
        Route.settings, Route.user(id: UUID()), Route.search(text: text, page: random.pick([nil, 2])),
        Route.pair(text, 1.5), Shelf.low, random.below(99),
      ]
      for value in values { try check(value) }
    }
  }

  func check<Value: Hashable>(_ value: Value) throws {
    let link = try #require(links.link(for: value), "\(value)")
    #expect(try links.path(for: link.description).last?.value(as: Value.self) == value)
  }

  @Test func theClosureGivesTheWayBack() throws {
    let path = try links.path(for: "shop://Order/7/line/tea?isGift=true")
    #expect(path.first?.value(as: OrderID.self)?.id == 7)
    #expect(path.last?.value(as: Line.self) == Line(order: OrderID(id: 7), name: "tea", isGift: true))
  }

  @Test(arguments: [
    ("order/x", #""x" is not a valid id"#), ("order/1.5", #""1.5" is not a valid id"#),
    ("order/99999999999999999999", "is not a valid id"), ("order/x/line/a", #""x" is not a valid order"#),
    ("order", #""order" needs more after a slash"#), ("order/1/lane", #""order/1" has no part "lane""#),
    ("orders", #"no screen is called "orders""#), ("order/1?colour=red", #"takes no "colour""#),
    ("people/7", #""7" is not a valid id"#), ("search", #"needs a value for "text""#),
    ("search?q=a&page=b", #""b" is not a valid page"#), ("shelf/mid", #""mid" is not a valid which"#),
    ("order/1?id=2", #"two values for "id""#), ("settings?search=a", #"takes no "search""#),
    ("pair/a/b", #""b" is not a valid size"#), ("number/{}", #""{}" is not a valid value"#),
  ])
  func aBadLinkNamesThePartAtFault(text: String, message: String) {
    let error = #expect(throws: LinkError.self) { try links.path(for: text) }
    #expect(error?.description.contains(message) == true, "\(String(describing: error))")
  }

  @Test func aCaseIsPrintedByItsOwnPattern() {
    #expect(links.link(for: Route.search(text: "a", page: nil))?.description == "shop://search?q=a")
  }

  @Test func formsAndCompletionsComeFromThePatterns() {
    #expect(links.forms[..<2] == ["order/ID", "order/ORDER/line/NAME"])
    #expect(links.completions(for: "s").map(\.link) == ["settings", "search?q=", "shelf/"])
  }

  @Test func aLookupFindsItsScreenPrintsItsLinkAndCompletesFromData() throws {
    let codes = ["A/1", "B 2"]
    let pattern = LinkPattern("order/:code*?tab") { (parts) throws(LinkError) in
      guard let id = codes.firstIndex(of: parts["code"] ?? "") else {
        throw LinkError(missing: "no such order")
      }
      return NavigationPath([OrderID(id: id)])
    } parts: {
      $0.value(as: OrderID.self).map { ["code": codes[$0.id]] }
    }
    .completing { text in
      codes.indices.filter { codes[$0].hasPrefix(text) }.map { (OrderID(id: $0), "Order") }
    }
    let links = LinkPatterns(scheme: "shop", [pattern])

    #expect(try links.path(for: "ORDER/A/1?Tab=2") == NavigationPath([OrderID(id: 0)]))
    #expect(throws: LinkError(missing: "no such order")) { try links.path(for: "order/C") }
    #expect(links.link(for: OrderID(id: 0))?.description == "shop://order/A%2F1")
    #expect(links.completions(for: "order/").map(\.link) == ["order/A%2F1", "order/B 2"])
    #expect(links.completions(for: "B").map(\.title) == ["Order"])
  }

  @Test func aPartCanBeADecimalADateAURLOrAPlainCase() throws {
    enum Size: Codable { case small, large }
    struct Offer: Codable, Hashable {
      var price: Decimal
      var day = Date(timeIntervalSinceReferenceDate: 86_400.5)
      var page = URL(string: "https://example.com/a?b=c")
      var size = Size.large
    }
    let links = LinkPatterns(scheme: "shop", [LinkPattern("offer/:price", to: Offer.self)])
    let offer = Offer(price: try #require(Decimal(string: "12.10")))
    let link = try #require(links.link(for: offer))
    #expect(try links.path(for: link.description).last?.value(as: Offer.self) == offer)
  }

  @Test func theRoutersVerbs() {
    let router = Router()
    router.replaceTop(with: 1)
    for word in ["a", "a", "b"] { router.appendUnlessTop(word) }
    router.replaceTop(with: "c")
    #expect(router.path.map { $0.value(as: String.self) } == [nil, "a", "c"])
    #expect(!router.pop(toLast: Shelf.self))
    #expect(router.count == 3)
    #expect(router.pop(toLast: Int.self))
    #expect(router.count == 1)
  }
}
