import Catalog
import TerminalUI

/// What a key can do with a product, wherever it shows.
@MainActor
final class ProductActions {
  let copy: CopyAction
  /// Set under `crumbs pick`.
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
