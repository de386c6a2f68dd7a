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
    let graph = ViewGraph(AnyView(self).asRoot)
    graph.open()
    graph.walk(size: Size(width: 80, height: 24), mode: .inspected)
    defer { graph.close() }
    guard let screens = graph.root.stacks.first?.screens else { return [] }
    let patterns: LinkPatterns? = [graph.root, screens.root].compactMap(\.declared.links).first?
      .patterns
    return zip(screens.path, screens.path.entries).map { element, entry in
      ScreenSummary(title: screens.inspect(entry, \.shownTitle), link: patterns?.link(to: element))
    }
  }
}
