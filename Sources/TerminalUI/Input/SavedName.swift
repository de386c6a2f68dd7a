/// The name under which one view's state is saved: its kind and title, within the ids and branches around it.
///
/// Unlike a position, it stays the same when an update of the app moves the view.
@MainActor
final class SavedName {
  /// The id of the first view of this name on a screen, such as `field:Email`, or `@3x7k/list:` in a scope.
  let base: ViewID
  /// Tells views of one name apart: a hash of the position, and after a `/` the heading of any section around it.
  let position: String
  /// What format version 2 called the view.
  let formerID: ViewID
  /// Nil during the one held pass in which views of one name are matched with those that were saved.
  var id: ViewID?

  init(
    kind: String, title: String, scope: StableHash, position: StableHash, heading: String = "",
    formerID: ViewID
  ) {
    base = ViewID((scope == StableHash() ? "" : "@\(ViewID(scope).text)/") + "\(kind):\(title)")
    self.position = ViewID(position).text + (heading.isEmpty ? "" : "/" + heading)
    self.formerID = formerID
  }
}
