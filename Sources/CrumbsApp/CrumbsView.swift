import Catalog
import TerminalUI

/// The whole app: one stack, and one destination for each type of value that it can hold.
struct CrumbsView: View {
  /// The exit status of a `pick` that picks nothing.
  private static let cancelled: Int32 = 130

  @State private var shop: Shop
  @State private var router: Router
  @State private var midnight: Midnight = Midnight()
  @State private var watch: FileWatch = FileWatch()
  @ScreenStorage(StorageKey.isSignedIn) private var isSignedIn: Bool = false
  @ScreenStorage(StorageKey.charges) private var charges: Int = 0
  @Environment(\.self) private var environment: EnvironmentValues
  private let saves: Bool
  private let output: ((Listing) -> Void)?

  /// If `output` is given, Enter on a product passes the product to it and quits the app.
  init(shop: Shop, router: Router, saves: Bool = true, output: ((Listing) -> Void)? = nil) {
    self.shop = shop
    self.router = router
    self.saves = saves
    self.output = output
  }

  var body: some View {
    NavigationStack(path: $router.path) {
      PathType.destinations(on: HomeScreen(shop: shop, invitesRelaunch: saves && !router.didRestore))
        .navigationGate(for: TourStep.self, where: { $0 == .gate }, isOpen: isSignedIn) {
          TourSignIn(isSignedIn: $isSignedIn)
        }
    }
    .navigationTabs()
    .linkPatterns(scheme: CrumbsLinks.scheme, CrumbsLinks(shop: shop).patterns, pushes: true)
    .sharesPlaces(of: shop.placeID, called: Shop.placeNoun)
    .startsWithRouterPane(!router.didRestore && shop.origin == nil && output == nil, fromColumns: 120)
    .toolbar {
      AppCommands(
        router: router, watch: watch,
        cancel: output == nil ? nil : { environment.quit(status: Self.cancelled) },
        reload: shop.origin == nil ? nil : { reload() })
    }
    .keyHelp([
      "o": "order a list", "J": "next product", "K": "previous product", "Y": "copy a SKU",
      "s": "show similar",
      "r": "reload the catalogue", "/": "search or filter",
    ])
    .onAppear {
      shop.origin?.path.map(watch.start)
      shop.prepareSearch()
      reloadAtMidnight()
      if let notice = shop.origin?.arrivalNotice { environment.notify(success: notice) }
      for warning in shop.catalog.warnings { environment.notify(warning) }
    }
    .onChange(of: watch.hasChanged) { _, hasChanged in
      if hasChanged { environment.notify("\(shop.origin?.name ?? "") has changed; r reloads it") }
    }
    .quitStatus(output == nil ? 0 : Self.cancelled)
    .environment(ProductActions(copy: environment.copy, pick: output == nil ? nil : { pick($0) }))
    .environment(TourSession(isSignedIn: $isSignedIn, charges: $charges))
    .environment(shop)
    .environment(router)
  }

  private func pick(_ listing: Listing) {
    output?(listing)
    environment.quit()
  }

  private func reloadAtMidnight() {
    if shop.origin != nil, shop.catalog.hasSaleDates { midnight.schedule(reload) }
  }

  private func reload() {
    shop.origin?.path.map(watch.start)
    defer { reloadAtMidnight() }
    do { shop = try shop.readAgain() } catch { return environment.notify("Kept the old rows: \(error)") }
    shop.prepareSearch()
    environment.notify(success: "Reloaded \(shop.catalog.count.counting("product"))")
    for warning in shop.catalog.warnings { environment.notify(warning) }
  }
}

/// The keys that work on every screen.
///
/// This separate view reads the path, so that a push does not re-evaluate `CrumbsView`'s body.
private struct AppCommands: View {
  let router: Router
  let watch: FileWatch
  let cancel: (() -> Void)?
  let reload: (() -> Void)?

  private var invitesSearch: Bool { router.path.last.map { $0.value(as: AllProducts.self) != nil } ?? true }

  var body: some View {
    ToolbarItem(placement: invitesSearch ? .primaryAction : .secondaryAction) {
      Button("Search") { router.append("") }.keyboardShortcut("/")
    }
    if let cancel, router.count == 0 {
      Button("Cancel", action: cancel).keyboardShortcut(.escape)
    }
    if let reload {
      ToolbarItem(placement: watch.hasChanged ? .primaryAction : .secondaryAction) {
        Button("Reload", action: reload).keyboardShortcut("r")
      }
    }
  }
}
