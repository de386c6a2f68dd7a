import Foundation
import TerminalUI
import TerminalUITesting
import Testing

private struct Product: Hashable, Codable, Identifiable {
  let id: String
}

@MainActor @Observable private final class Store {
  var path = NavigationPath()

  func handle(_ url: URL) { path.append(Product(id: url.lastPathComponent)) }

  func restore(from data: Data) {
    let saved = try? JSONDecoder().decode(NavigationPath.CodableRepresentation.self, from: data)
    path = saved.map { NavigationPath($0) } ?? NavigationPath()
  }
}

private struct Storefront: View {
  @State private var store = Store()
  @ScreenStorage("navigation") private var data: Data?

  var body: some View {
    NavigationStack(path: $store.path) {
      List([Product(id: "tea"), Product(id: "jam")]) { NavigationLink($0.id, value: $0) }
        .navigationTitle("Shop")
        .navigationDestination(for: Product.self) { product in
          Text(product.id).navigationTitle(product.id)
            .toolbar { Button("Similar") { store.path.append("like \(product.id)") } }
        }
        .navigationDestination(for: String.self) { query in
          List(0..<5) { Text("\(query) \($0)") }
        }
        .onOpenURL { store.handle($0) }
    }
    .task {
      await Task.yield()
      if let data { store.restore(from: data) }
      for await path in Observations({ store.path }) {
        data = try? JSONEncoder().encode(path.codable)
      }
    }
  }
}

/// A store that restores from `@ScreenStorage` in a task, and writes back from `Observations`.
@MainActor
struct SceneStorageTests {
  @Test func mixedValuesAndTheirPlacesResumeThoughThePathArrivesLate() async {
    let pilot = await Pilot { Storefront() }
    await pilot.press(.downArrow, .return, "s", .downArrow)
    await pilot.relaunch()
    #expect(pilot.trail == "Shop › jam › like jam")
    #expect(pilot.selection == "like jam 1")
    await pilot.press(.escape, .escape)
    #expect(pilot.selection == "jam")
  }

  @Test func enterAndQuitInOneWriteKeepThePush() async {
    let pilot = await Pilot { Storefront() }
    await pilot.press(.return, "q")
    await pilot.relaunch()
    #expect(pilot.trail == "Shop › tea")
  }

  @Test func urlsReachTheCoveredRootAndALaunchURLComesAfterRestoring() async throws {
    let pilot = await Pilot { Storefront() }
    await pilot.press(.return)
    await pilot.open(try #require(URL(string: "shop://product/oats")))
    await pilot.type(":shop://product/figs")
    await pilot.press(.return)
    await pilot.relaunch(opening: URL(string: "shop://product/rye"))
    #expect(pilot.trail == "Shop › tea › oats › figs › rye")
  }
}
