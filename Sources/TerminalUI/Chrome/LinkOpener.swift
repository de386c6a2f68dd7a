/// Gives a link to the app's `onOpenURL` handlers, or else to its router.
@MainActor
struct LinkOpener {
  let window: Screen

  var handler: (any LinkHandler)? { router?.links }

  var isAvailable: Bool { handler != nil || !urlHandlers.isEmpty }

  private var router: Router? { window.stacks.compactMap(\.source.router).last }

  private var urlHandlers: [(URL) -> Void] { window.graph.screens.flatMap(\.declared.urlHandlers) }

  /// Opens a link as typed, or says in a notice why not.
  @discardableResult
  func open(_ text: String) -> Bool {
    guard let problem = deliver(text) else { return true }
    window.graph.notices.post("Cannot open that link: \(problem)", isProblem: true)
    return false
  }

  /// Returns what went wrong.
  private func deliver(_ text: String) -> String? {
    let actions: [(URL) -> Void] = urlHandlers
    if actions.isEmpty, let router {
      do throws(LinkError) { try router.handle(link: text) } catch { return error.description }
      return nil
    }
    guard !actions.isEmpty else { return "this app has no links" }
    let hasScheme: Bool = URL(string: text)?.scheme != nil
    guard let url = URL(string: hasScheme ? text : handler.map { "\($0.scheme)://\(text)" } ?? "") else {
      return "\"\(text)\" is not a URL; the form is scheme://host/path"
    }
    for action in actions { action(url) }
    return nil
  }
}
