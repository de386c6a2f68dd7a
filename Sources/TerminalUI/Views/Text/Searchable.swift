import Terminal

/// The kinds of submission that `onSubmit(of:)` can answer.
public enum SubmitTriggers: Sendable {
  /// Enter in a text field.
  case text
  /// Enter in the field of `.searchable`.
  case search
}

extension View {
  /// Gives the screen a search field, which `/` shows above it.
  ///
  /// Esc first clears and leaves the field, and only then goes back. The text is saved with the screen. On a
  /// stack or a split view, the field belongs to the first screen.
  public func searchable(text: Binding<String>, prompt: String = "Search") -> some View {
    searching(text, prompt: prompt, isPresented: nil)
  }

  /// Gives the screen a search field, with a binding that is true while the field has the focus or any text.
  public func searchable(text: Binding<String>, isPresented: Binding<Bool>, prompt: String = "Search")
    -> some View
  {
    searching(text, prompt: prompt, isPresented: isPresented)
  }

  private func searching(_ text: Binding<String>, prompt: String, isPresented: Binding<Bool>?) -> AnyView {
    adjusting { outer in
      guard outer.input == .open || !text.wrappedValue.isEmpty else { return }
      let (input, isSensitive) = (outer.input, outer.isSensitive)
      let submit: (() -> Void)? = outer.environment[.submitSearch]
      let help: String = outer.environment[.searchHelp]
      outer.screen.declared.searchField = AnyView { top, nodes in
        var context: Context = top
        context.environment[.input] = input
        context.isSensitive = isSensitive
        context.environment[.searchHelp] = help
        context.environment[.submitSearch] = submit
        let field = LineFieldNode(
          title: "/", placeholder: prompt, text: text, purpose: .search, context: context)
        nodes.append(SearchBar(field))
        if let isPresented, context.screen.mode == .shown {
          let link: FocusLink = context.node { SearchPresence() }.link(
            field, text: text, to: isPresented, in: context.graph)
          context.screen.layer.declared.focusLinks.append(link)
        }
        guard field.takesInput, !field.isEmpty || field.isRemembered else { return }
        context.screen.declared.shortcuts.append(field.clearing(text, in: context.graph))
      }
    }
  }

  /// Adds an action for Enter in the text fields or the search field inside.
  ///
  /// The innermost action runs first, and then those around it, up to any ``submitScope(_:)``.
  public func onSubmit(of triggers: SubmitTriggers, _ action: @escaping () -> Void) -> some View {
    adjusting { context in
      let key: LibraryKey<(() -> Void)?> = triggers == .search ? .submitSearch : .submitText
      context.environment[key] = { [outer = context.environment[key]] in
        action()
        outer?()
      }
    }
  }

  /// Keeps Enter in the fields inside from running the submit actions outside.
  public func submitScope(_ isBlocking: Bool = true) -> some View {
    adjusting { context in
      for key: LibraryKey<(() -> Void)?> in [.submitText, .submitSearch] where isBlocking {
        context.environment.reset(key)
      }
    }
  }

  /// Sets the word that the key hints give for `/`, such as "filter", for a `.searchable` inside.
  public func searchKeyHelp(_ help: String) -> some View {
    adjusting { $0.environment[.searchHelp] = help }
  }
}

extension LibraryKey<(() -> Void)?> {
  static let submitText: LibraryKey = LibraryKey(nil, reach: .layer)
  static let submitSearch: LibraryKey = LibraryKey(nil, reach: .layer)
}

extension LibraryKey<String> {
  static let searchHelp: LibraryKey = LibraryKey("search", reach: .layer)
}

/// The search field, which takes no room until it has the focus or some text.
private final class SearchBar: Node {
  private let field: FieldNode

  init(_ field: FieldNode) {
    self.field = field
  }

  override var children: [Node] { [field] }

  override func size(fitting offer: Size) -> Size {
    Size(width: offer.width, height: field.isFocused || !field.isEmpty ? 1 : 0)
  }

  override func draw(in rect: Rect, on canvas: Canvas) {
    guard rect.height > 0 else { return }
    canvas.write([Cell("/", Canvas.accent)], x: rect.x, y: rect.y)
    field.draw(in: rect.inset(left: Canvas.gutter), on: canvas)
  }
}

extension FieldNode {
  /// Returns the Esc binding that clears a search field and leaves it.
  fileprivate func clearing(_ text: Binding<String>, in graph: ViewGraph) -> KeyBinding {
    KeyBinding([.escape], "clear", .essential) { [self] _ in
      graph.undoEscape = { [screen, typed = text.wrappedValue, before = screen.saved.state] in
        text.wrappedValue = typed
        screen.saved[\.focus] = before.focus
        screen.saved[\.fields] = before.fields
      }
      text.wrappedValue = ""
      screen.followsFirstRow = false
      if isRemembered { screen.saved[\.focus] = nil }
    }
  }
}

/// Keeps a search's `isPresented` binding in sync with its field.
private final class SearchPresence: ViewNode {
  /// The value that the binding and the field last agreed on.
  private var agreed: Bool = false

  func link(_ field: FieldNode, text: Binding<String>, to isPresented: Binding<Bool>, in graph: ViewGraph)
    -> FocusLink
  {
    let wanted: Bool = isPresented.wrappedValue
    return FocusLink(control: field) { [self] in
      guard exchange(&agreed, with: wanted) != wanted else { return nil }
      if !wanted { text.wrappedValue = "" }
      graph.invalidate()
      return wanted ? .take : .leave
    } report: { [self] isFocused in
      agreed = isFocused || !text.wrappedValue.isEmpty
      if agreed != isPresented.wrappedValue { isPresented.wrappedValue = agreed }
    }
  }
}
