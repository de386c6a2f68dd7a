/// A piece of a screen, described by its `body`.
///
/// ```swift
/// struct Greeting: View {
///   var body: some View { Text("Hello").bold() }
/// }
/// ```
@MainActor @preconcurrency
public protocol View: SendableMetatype {
  /// The type of the view's content.
  associatedtype Body: View

  /// The view's content.
  ///
  /// It runs again when something that it read has changed, or when the parent makes a view that differs.
  @ViewBuilder var body: Body { get }
}

/// A view of any type.
public struct AnyView: View {
  /// Adds the view's nodes to a frame.
  ///
  /// Every chain of `body` properties ends in an `AnyView`.
  let make: @MainActor (Context, inout [Node]) -> Void

  /// Hides a view's type.
  public nonisolated init(_ view: some View) {
    self.init(view, branch: nil)
  }

  /// Wraps a view on any thread, as SwiftUI allows, which is safe because only the main actor builds it.
  ///
  /// - Parameter branch: 0 for the content of a lone `if`, 1 or 2 for that of an `if` and its `else`.
  nonisolated init<V: View>(_ view: V, branch: Int?) {
    nonisolated(unsafe) let view: V = view
    make = { context, nodes in
      guard let branch else { return context.build(view, into: &nodes) }
      let start: Int = nodes.count
      (branch == 0 ? context : context.branch(branch)).build(view, into: &nodes)
      for node in nodes[start...] { node.isConditional = true }
    }
  }

  init(make: @escaping @MainActor (Context, inout [Node]) -> Void) {
    self.make = make
  }

  /// The view itself, which the runtime never asks for.
  public var body: AnyView { self }
}

extension Never: View {
  /// No content, since there is no such view.
  public var body: AnyView { AnyView(EmptyView()) }
}

/// A view that shows nothing.
public struct EmptyView: View, ViewSequence {
  /// Creates the view.
  public nonisolated init() {}

  /// No content.
  public var body: some View { AnyView { _, _ in } }
}

extension View {
  /// This view, built in a context that `change` has adjusted.
  func adjusting(_ change: @escaping (inout Context) -> Void) -> AnyView {
    AnyView { context, nodes in
      var inner: Context = context.distinguished(by: 0)
      change(&inner)
      inner.build(self, into: &nodes)
    }
  }

  /// Returns this view with `wrap` applied to each of its nodes.
  func wrapping(_ wrap: @escaping (Node) -> Node) -> AnyView {
    AnyView { context, nodes in
      var inner: [Node] = []
      context.build(self, into: &inner)
      for node in inner { nodes.append(node.wrapped(by: wrap)) }
    }
  }
}
