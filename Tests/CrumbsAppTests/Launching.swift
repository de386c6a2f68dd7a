import Catalog
import TerminalUITesting
import TestSupport

@testable import CrumbsApp

extension Shop {
  static func sample() throws -> Shop { Shop(catalog: try ProductCatalog.sample()) }

  convenience init(csv: String) throws {
    self.init(
      catalog: try withFolder { folder in
        try Data(csv.utf8).write(to: folder.appending(path: "shop.csv"))
        return try ProductCatalog(file: folder.path + "/shop.csv")
      })
  }
}

extension Pilot {
  /// Launches Crumbs.
  ///
  /// `shop` is evaluated again at each relaunch.
  static func crumbs(
    columns: Int = 80, rows: Int = 24, shop: @autoclosure @escaping () -> Shop
  ) async -> Pilot {
    let scene = {
      let view = CrumbsView(shop: shop(), router: Router(file: "stack.json"))
      return WindowGroup { view }
    }
    return await Pilot(columns: columns, rows: rows, scene: scene)
  }

  func go(to link: String) async {
    await type(":" + link)
    await press(.return)
  }

  var trail: String { String(lines[0].dropFirst()) }
  var selection: String { lines.first { $0.contains("▸") } ?? "" }
}
