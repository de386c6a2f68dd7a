/// Shows a root view, or the screen for the last value of a path.
///
/// ```swift
/// NavigationStack(path: $router.path) {
///   List(1..<10) { NavigationLink("Number \($0)", value: $0) }
///     .navigationDestination(for: Int.self) { Text("This is \($0)") }
/// }
/// ```
public struct NavigationStack: View, PrimitiveView {
  private let source: PathSource?
  private let root: AnyView

  /// Creates a stack that keeps its own path.
  ///
  /// It starts at the root on each launch, unless the app has turned saving on.
  public init(@ViewBuilder root: () -> some View) {
    source = nil
    self.root = AnyView(root())
  }

  /// Creates a stack of values of any types.
  public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> some View) {
    source = PathSource(path)
    self.root = AnyView(root())
  }

  /// Creates a stack of values of one type.
  public init(path: Binding<[some Hashable]>, @ViewBuilder root: () -> some View) {
    source = PathSource(path)
    self.root = AnyView(root())
  }

  /// The top screen.
  public var body: some View {
    AnyView { context, nodes in
      guard let id = context.admitContainer("stack", into: &nodes) else { return }
      let navigator = Navigator.at(id, source: source, in: context)
      context.restore(navigator)
      guard context.add(navigator) else { return }
      navigator.update(root: root, in: context)
      nodes.append(context.placing(navigator.tabBar, above: navigator.front.node))
    }
  }
}
