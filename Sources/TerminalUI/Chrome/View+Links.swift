extension View {
  /// Declares the app's links, which the user can open with `:` or from the command line, and copy with `y`.
  ///
  /// ```swift
  /// TabView { … }
  ///   .linkPatterns(scheme: "shop", [LinkPattern("order/:id", to: OrderID.self, inTab: "orders")])
  /// ```
  ///
  /// Tab completes a link at the `:` prompt. Opening a link closes any sheet, and replaces the stack of the
  /// link's tab, or the visible stack if it names no tab.
  public func linkPatterns(scheme: String, _ patterns: [LinkPattern]) -> some View {
    adjusting { $0.screen.declared.linkPatterns = LinkPatterns(scheme: scheme, patterns) }
  }

  /// Lets `y` in the stack panel copy one link to the whole stack, and opens such links.
  ///
  /// The link holds each level's value, selected rows, search text and `@ScreenStorage`, in at most 8,192
  /// characters. It can name any route, so protect restricted screens with a gate.
  ///
  /// - Parameters:
  ///   - id: What the places belong to, such as a document. A link from another one is refused.
  ///   - noun: What the error message calls that thing when a link is refused.
  public func sharesPlaces(of id: String = "", called noun: String = "document") -> some View {
    adjusting { $0.graph.sharedPlaces = PlaceLink.Scope(id: id, noun: noun) }
  }
}
