/// A collection of views that the enclosing container lays out individually.
public struct Group: View, ViewSequence {
  private let views: [AnyView]

  /// Gathers views, so that one modifier applies to them all.
  public init(@ViewBuilder content: () -> some View) {
    views = [AnyView(content())]
  }

  nonisolated init(_ views: [AnyView]) {
    self.views = views
  }

  /// The views.
  public var body: some View { AnyView(make: build) }

  var isEmpty: Bool { views.isEmpty }

  func build(in context: Context, into nodes: inout [Node]) {
    for (position, view) in views.enumerated() {
      if let inner = context.walking(into: position) { view.make(inner.child(position), &nodes) }
    }
  }
}
