import Catalog
import TerminalUI

/// The actions on a product that every screen shares.
@MainActor
final class ProductActions {
  let copy: CopyAction
  /// Picks a product, and is nil unless the app is running as `crumbs pick`.
  let pick: ((Listing) -> Void)?

  init(copy: CopyAction, pick: ((Listing) -> Void)?) {
    self.copy = copy
    self.pick = pick
  }
}

extension View {
  /// Under `crumbs pick`, makes Enter on this row pick a product.
  @ViewBuilder func picking(_ listing: Listing, with actions: ProductActions) -> some View {
    if let pick = actions.pick { keyAction("pick", key: .return) { pick(listing) } } else { self }
  }
}
