import TerminalUITesting
import TestSupport
import Testing

@testable import CrumbsApp

@Test(.enabled(if: isSoaking)) @MainActor func everyScreenOfCrumbsResumes() async throws {
  let shop = try Shop.sample()
  let report = await Pilot.explore {
    let view = CrumbsView(shop: shop, router: Router(file: "stack.json"))
    return WindowGroup { view }
  }
  #expect(report.problems.isEmpty, "\(report)")
  #expect(report.screens.count > 20, "\(report)")
}
