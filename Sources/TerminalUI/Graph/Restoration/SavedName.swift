/// The name under which a view's state is saved, made of its kind, its title and its enclosing scope.
///
/// Unlike a position, it stays the same when an update of the app moves the view.
@MainActor
final class SavedName {
  /// The id of the first view with this name on a screen, such as `field#1x9q`, or `@3x7k/list:` in a scope.
  let base: ViewID
  /// Distinguishes views with the same name: a position hash, then `/` and the section heading, if any.
  let position: String
  /// The view's id in version 2 of the state file.
  let formerID: ViewID
  /// The id under which the state is saved.
  ///
  /// Nil during the one undrawn pass that matches views of the same name to their saved state.
  var id: ViewID?
  /// The first and the last of the latest run of walks that reached the view.
  var firstWalk: Int = .min
  var lastWalk: Int = .min

  init(
    kind: String, title: String, scope: StableHash, position: StableHash, heading: String = "",
    formerID: ViewID
  ) {
    base = ViewID((scope == StableHash() ? "" : "@\(ViewID(scope).text)/") + ViewID.name(kind, titled: title))
    self.position = ViewID(position).text + (heading.isEmpty ? "" : "/" + heading)
    self.formerID = formerID
  }
}
