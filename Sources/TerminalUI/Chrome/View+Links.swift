extension View {
  /// Declares the app's links, which the user can open with `:` or from the command line, and copy with `y`.
  ///
  /// ```swift
  /// TabView { … }
  ///   .linkPatterns(scheme: "shop", [LinkPattern("order/:id", to: OrderID.self, inTab: "orders")])
  /// ```
  ///
  /// Tab completes a link at the `:` prompt. Opening a link closes any sheet. It acts on the stack of the
  /// link's tab, or on the visible stack if it names no tab.
  ///
  /// - Parameters:
  ///   - scheme: The part of a link before `://`.
  ///   - patterns: Where several fit a link, the first that accepts its parts wins.
  ///   - pushes: Whether a link's screens go on top of the stack. Otherwise they replace it.
  public func linkPatterns(scheme: String, _ patterns: [LinkPattern], pushes: Bool = false) -> some View {
    adjusting { $0.screen.declared.links = (LinkPatterns(scheme: scheme, patterns), pushes) }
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
