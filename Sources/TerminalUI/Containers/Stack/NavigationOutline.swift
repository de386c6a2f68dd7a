import Terminal

/// The title and link of one screen of a stack, as the breadcrumbs and the `y` key show them.
public struct ScreenSummary: Equatable, Sendable {
  /// The screen's title.
  public let title: String
  /// The screen's link, if it has one.
  public let link: DeepLink?
}

extension View {
  /// The screens on this view's stack, bottom first and without the root.
  ///
  /// It needs no terminal and starts no task, so a command line can print the saved stack.
  public func navigationOutline() -> [ScreenSummary] {
    let graph = ViewGraph(AnyView(self))
    graph.walk(size: Size(width: 80, height: 24), mode: .inspected)
    defer { graph.close() }
    guard let screens = graph.root.stacks.first?.screens else { return [] }
    return screens.path.entries().map { entry in
      screens.inspect(entry) { ScreenSummary(title: $0.screen.shownTitle, link: $0.screen.declared.link?()) }
    }
  }
}
