import Terminal

/// Lets a container list its children without building them, and then build just one.
///
/// A child's route is its offset in each `Group` or `ForEach` that encloses it, outermost first.
@MainActor
final class ChildWalk {
  /// A placeholder node for a child that was listed but not built.
  final class Stub: Node {
    let route: [Int]
    let position: StableHash
    /// The hash of the child's explicit id.
    let id: StableHash?
    var label: String?
    var badge: String?

    init(route: [Int], in context: Context) {
      self.route = route
      position = context.position
      id = context.isIdentified ? context.scope : nil
    }

    override func wrapped(by wrap: @escaping (Node) -> Node) -> Node { self }
  }

  enum Aim {
    case listing
    /// Listing inside a view that already has a label, and so counts as one child whatever it contains.
    case listingOne
    case picking
  }

  let aim: Aim
  /// When listing, the route taken so far; when picking, the route that remains.
  let route: [Int]

  init(_ aim: Aim, route: [Int] = []) {
    self.aim = aim
    self.route = route
  }

  /// Returns a stub if the view counts as one child, or nil if the walk should continue into it.
  ///
  /// Listing enters an app-defined view that has no label yet, because its body may declare one.
  func child(for type: ViewType, in context: Context) -> Stub? {
    guard aim == .listingOne || aim == .listing && type.isPrimitive && !type.isSequence else { return nil }
    return Stub(route: route, in: context)
  }
}

extension Context {
  /// Returns the context for the view at `offset` in a sequence, or nil if another child is being picked.
  func walking(into offset: Int) -> Context? {
    guard let walk else { return self }
    var inner: Context = self
    if walk.aim == .picking {
      guard walk.route.first ?? offset == offset else { return nil }
      inner.walk = walk.route.count > 1 ? ChildWalk(.picking, route: Array(walk.route.dropFirst())) : nil
    } else {
      inner.walk = ChildWalk(walk.aim, route: walk.route + [offset])
    }
    return inner
  }
}
