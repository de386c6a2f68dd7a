extension View {
  /// Gives the app links, which `:` and the command line open, `y` copies, and Tab completes.
  ///
  /// ```swift
  /// TabView { … }.linkPatterns(scheme: "shop", [LinkPattern("order/:id", to: OrderID.self, inTab: "orders")])
  /// ```
  ///
  /// A link closes any sheet, and replaces the stack of its tab, or else the stack that shows.
  public func linkPatterns(scheme: String, _ patterns: [LinkPattern]) -> some View {
    adjusting { $0.screen.declared.linkPatterns = LinkPatterns(scheme: scheme, patterns) }
  }

  /// Lets `y` in the stack panel copy one link to the whole stack, and opens such links.
  ///
  /// The link has each level's value, selected rows, search text and `@SceneStorage`, in at most 8,192 characters.
  /// It can name any route, so put a gate before what not everyone may open.
  ///
  /// - Parameters:
  ///   - id: What the places belong to, such as a document. A link from another one is refused.
  ///   - noun: The word for that in the refusal.
  public func sharesPlaces(of id: String = "", called noun: String = "document") -> some View {
    adjusting { $0.graph.sharedPlaces = PlaceLink.Scope(id: id, noun: noun) }
  }
}
