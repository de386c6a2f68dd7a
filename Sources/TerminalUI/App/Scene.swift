/// What an app shows in its terminal.
@MainActor @preconcurrency
public protocol Scene {
  /// The type of the scene's content.
  associatedtype Body: Scene

  /// The scene's content, which ultimately resolves to a ``WindowGroup``.
  var body: Body { get }
}

/// The scene that fills the terminal with a view.
public struct WindowGroup: Scene {
  fileprivate let view: AnyView

  /// Creates the scene.
  public init(@ViewBuilder content: @escaping () -> some View) {
    view = .deferred { AnyView(content()).asRoot }
  }

  fileprivate init(_ view: some View) {
    self.view = AnyView(view)
  }

  /// Creates the scene that an app's `body` describes.
  package init(app: some App) {
    view = AnyView { context, nodes in context.buildBody(of: app, into: &nodes) { $0.body.content } }
  }

  /// The scene itself, which the runtime never asks for.
  public var body: WindowGroup { self }
}

extension Scene {
  var content: AnyView {
    (self as? WindowGroup)?.view
      ?? AnyView { context, nodes in context.buildBody(of: self, into: &nodes) { $0.body.content } }
  }

  /// Resumes the whole navigation tree at the next launch, by writing to the app's bindings.
  ///
  /// This covers every stack's path, the selected tabs and rows, open sheets, pushed views and half-typed
  /// text. Restoring stops at a value that is not Codable, and the window shows a notice. An app
  /// that has a `Router` with a file does all this already.
  public func restoresNavigation() -> some Scene {
    WindowGroup(content.adjusting { $0.graph.stores.savesAll = true })
  }

  /// Works like ``restoresNavigation()``, with separate state for each id, such as a working directory.
  ///
  /// The id is read once, at launch.
  public func restoresNavigation(id: String) -> some Scene {
    WindowGroup(content.adjusting { $0.graph.stores.id = id }).restoresNavigation()
  }

  /// Lets the user copy and open one link to a whole stack.
  ///
  /// See ``View/sharesPlaces(of:called:)``.
  public func sharesPlaces(of id: String = "", called noun: String = "document") -> some Scene {
    WindowGroup(content.sharesPlaces(of: id, called: noun))
  }

  /// Passes an object to every view in the scene.
  public func environment(_ object: some AnyObject) -> some Scene {
    WindowGroup(content.environment(object))
  }

  /// Runs an action with the old and the new value when a value changes.
  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
  ) -> some Scene {
    WindowGroup(content.onChange(of: value, initial: initial, action))
  }

  /// Runs an action when a value changes.
  public func onChange(
    of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void
  ) -> some Scene {
    WindowGroup(content.onChange(of: value, initial: initial, action))
  }

  /// Runs an action with the new value when a value changes.
  public func onChange<Value: Equatable>(
    of value: Value, perform action: @escaping (Value) -> Void
  ) -> some Scene {
    WindowGroup(content.onChange(of: value, perform: action))
  }
}
