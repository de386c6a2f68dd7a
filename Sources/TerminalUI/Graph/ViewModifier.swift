/// A reusable modification that applies to any view, and can have its own state.
@MainActor @preconcurrency
public protocol ViewModifier: SendableMetatype {
  /// The type of the changed view.
  associatedtype Body: View

  /// The view that is being changed.
  typealias Content = AnyView

  /// Returns the changed view.
  @ViewBuilder func body(content: Content) -> Body
}

extension View {
  /// Applies a modifier to the view.
  public func modifier<Modifier: ViewModifier>(_ modifier: Modifier) -> some View {
    AnyView { context, nodes in
      context.buildBody(of: modifier, into: &nodes) { AnyView($0.body(content: AnyView(self))) }
    }
  }
}

extension Optional: View where Wrapped: View {
  /// The view, if there is one.
  public var body: some View {
    if let self { self }
  }
}

extension Optional: PrimitiveView, ViewSequence where Wrapped: View {}
