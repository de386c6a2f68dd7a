extension Router {
  /// Pushes the screens that ``links`` gives for a URL, or throws and leaves the stack alone.
  public func handle(_ url: URL) throws(LinkError) {
    path = try path(afterLink: url.absoluteString)
  }

  package func path(afterLink text: String) throws(LinkError) -> NavigationPath {
    guard let links else { throw LinkError("this app has no links") }
    let screens: NavigationPath = try links.path(for: text)
    var next: NavigationPath = screens.isEmpty ? screens : path
    for entry in screens.entries() {
      next.append(copyOf: entry, screen: SavedScreen())
      next.top?.screen[\.storage] = entry.screen[\.storage]
    }
    return next
  }
}
