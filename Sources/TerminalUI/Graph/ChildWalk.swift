import Terminal

/// Lets a container list its children without building them, and then build just one.
///
/// A route is the offset that was taken in each `Group` or `ForEach` on the way to a child.
@MainActor
final class ChildWalk {
  /// Stands for a child in the list.
  final class Stub: Node {
    let route: [Int]
    let position: StableHash
    /// The hash of the child's explicit id.
    let id: StableHash?
    var label: String?

    init(route: [Int], in context: Context) {
      self.route = route
      position = context.position
      id = context.isIdentified ? context.scope : nil
    }

    override func wrapped(by wrap: @escaping (Node) -> Node) -> Node { self }
  }

  enum Aim {
    case listing
    /// Listing inside a view that has its label, and is one child whatever it holds.
    case listingOne
    case picking
  }

  let aim: Aim
  /// The route so far when listing, and the rest of it when picking.
  let route: [Int]

  init(_ aim: Aim, route: [Int] = []) {
    self.aim = aim
    self.route = route
  }

  /// The stub for a view at which listing stops.
  ///
  /// An app's own view is entered only while it has no label, which may be in its body.
  func child(for type: ViewType, in context: Context) -> Stub? {
    guard aim == .listingOne || aim == .listing && type.isPrimitive && !type.isSequence else { return nil }
    return Stub(route: route, in: context)
  }
}

extension Context {
  /// The context for one view of a sequence, or nil if the walk leads elsewhere.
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
