import Catalog
import TerminalUITesting
import TestSupport
import Testing

@testable import CrumbsApp

@MainActor
struct LinkTests {
  nonisolated static let links = [
    "products", "product/smoked-paprika", "categories", "category/Dairy%20%26%20Eggs", "search?q=miso",
    "recipes",
    "recipes?q=egg", "recipe/shakshuka", "number/7", "account", "account/home", "account/other", "",
    "brands", "brands?filter=red", "brand/Red%20Barn?filter=ground&order=dearest", "products?order=name",
    "search?order=cheapest&q=oil", "about", "product/smoked-paprika/variants",
  ]

  @Test(arguments: links)
  func everyScreenHasTheLinkThatOpensItAndSurvivesResizing(link: String) async throws {
    let shop = try Shop.sample()
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.open(try #require(URL(string: "crumbs://" + link)))
    #expect(await pilot.wait { !pilot.screen.contains("searching") })
    await pilot.press(.downArrow)
    let selection = pilot.selection
    for (columns, rows) in [(25, 5), (1, 1), (0, 0), (80, 24)] {
      await pilot.resize(columns: columns, rows: rows)
    }
    #expect(pilot.selection == selection)
    await pilot.press("y")
    #expect(pilot.clipboard == "crumbs://" + link)
  }

  @Test(arguments: CrumbsLinks.forms)
  func eachFormInTheHelpOpens(form: String) throws {
    let shop = try Shop(csv: "id,name,brand,category,sku,parent\nID,Tee,NAME,NAME,T,\nred,Red,,,T-R,T\n")
    let variant = try #require(shop.catalog.first?.variants.first).id
    let link = form.replacing("recipe/ID", with: "recipe/shakshuka").replacing(
      "variants/ID", with: "variants/\(variant)")
    #expect(try CrumbsLinks(shop: shop).all.path(for: link).count == 1)
  }

  @Test func awkwardIdsAndQueriesRoundTrip() throws {
    var random = SeededGenerator(seed: 4)
    let rows = (0..<60).map { "\"\((random.awkwardText() + String($0)).replacing("\"", with: "\"\""))\"" }
    let shop = try Shop(csv: "id,name,category\n" + rows.map { "\($0),\($0),\($0)" }.joined(separator: "\n"))
    var values: [AnyHashable] = shop.catalog.map { ProductID(id: $0.id) }
    values += shop.catalog.shelves(.category).all.map { CategoryName(name: $0.name) }
    values += (0..<60).flatMap { _ in
      [random.awkwardText(), RecipeRoute.search(query: random.awkwardText())] as [AnyHashable]
    }
    let (router, reopened) = (Router(), Router())
    router.path = NavigationPath(values)
    let links = CrumbsLinks(shop: shop).all
    let outline = StateDirectory.$substitute.withValue("/dev/null") {
      CrumbsView(shop: shop, router: router).navigationOutline()
    }
    for screen in outline {
      reopened.path.append(contentsOf: try links.path(for: #require(screen.link).description))
    }
    #expect(shop.catalog.count == 60)
    #expect(reopened.path == router.path)
  }

  @Test func aSavedElementsTitleIsThatOfItsScreen() throws {
    let shop = try Shop(csv: "id,name,brand,category,sku,parent\ntee,Tee,Acme,Tops,T,\nred,Red,,,T-R,T\n")
    let values: [AnyHashable] = [
      AllProducts(), AllCategories(), AllBrands(), CategoryName(name: "Tops"), BrandName(name: "Acme"),
      ProductID(id: "tee"), ProductID(id: "gone"), VariantsOf(product: "tee"), AboutFile(), "", "tea", 7,
      VariantID(product: "tee", id: try #require(shop.catalog.first?.variants.first).id), RecipeRoute.feed,
      RecipeRoute.search(query: "egg"), RecipeRoute.detail(id: "shakshuka"), Route.login, Route.home,
      Route.other, 0.5,
    ]
    let router = Router()
    for storage in [[:], ["filter": "a b", "order": "dearest", "query": "typed"], ["order": "no such"]] {
      for value in values { router.path.append(value, sceneStorage: storage) }
    }
    let outline = StateDirectory.$substitute.withValue("/dev/null") {
      CrumbsView(shop: shop, router: router).navigationOutline()
    }
    let titles = router.path.map { PathType.title(of: $0, in: shop) }
    #expect(zip(titles, router.path).map { $0 ?? $1.typeName } == outline.map(\.title))
  }

  @Test(arguments: [
    ("prodcut/1", "\"prodcut\""), ("product/nope", "\"nope\""), ("number/7/x", "\"x\""),
    ("account/admin", "\"admin\""),
    ("search?z=1", "\"z\""), ("recipe/", "needs more"), ("category/50%", "\"50%\""),
  ])
  func aBadLinkNamesItsFaultAndLeavesTheStack(link: String, fault: String) async throws {
    let shop = try Shop.sample()
    let pilot = await Pilot.crumbs(columns: 200, shop: shop)
    await pilot.go(to: "number/1")
    await pilot.go(to: link)
    #expect(pilot.screen.contains(fault))
    #expect(pilot.screen.contains("product/ID") == (link != "product/nope"))
    #expect(pilot.trail == "Crumbs › Number: 1")
  }

  @Test func tabTakesTheSelectedCompletionAsItReads() async throws {
    let shop = try Shop.sample()
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.type(":category/")
    await pilot.press(.downArrow, .downArrow, .downArrow, .tab)
    #expect(pilot.lines[2] == " : category/Dairy & Eggs")
    await pilot.press(.return)
    #expect(pilot.trail == "Crumbs › Dairy & Eggs")
  }

  @Test func thePromptCompletesFormsAndIds() async throws {
    let shop = try Shop.sample()
    let pilot = await Pilot.crumbs(shop: shop)
    await pilot.press(":", "c", "a", "t", "e", "g", "o", "r", "y", .tab, "d", "a", .tab, .return)
    #expect(pilot.trail == "Crumbs › Dairy & Eggs")
    await pilot.type(":product/fraiche")
    await pilot.press(.downArrow, .return)
    #expect(pilot.trail.hasSuffix("Crème fraîche, 200 ml"))
  }
}
