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
  /// Esc leaves and clears the field before it goes back. The text is saved with the screen. On a stack or a
  /// split view, the field is the first screen's.
  public func searchable(text: Binding<String>, prompt: String = "Search") -> some View {
    adjusting { outer in
      let submit: (() -> Void)? = outer.environment[.submitSearch]
      let help: String = outer.environment[.searchHelp]
      outer.screen.declared.searchField = AnyView { top, nodes in
        var context: Context = top
        context.environment[.searchHelp] = help
        let field = FieldNode(
          title: "/", placeholder: prompt, text: text, purpose: .search, submit: submit, context: context)
        nodes.append(SearchBar(field))
        let memory: ScreenMemory = field.memory
        guard !field.isEmpty || field.isRemembered else { return }
        let clear = KeyBinding([.escape], "clear", .essential) { [graph = context.graph] _ in
          let (typed, focus, fields) = (text.wrappedValue, memory[\.focus], memory[\.fields])
          (text.wrappedValue, memory.followsFirstRow) = ("", false)
          if field.isRemembered { memory[\.focus] = nil }
          graph.undoEscape = {
            (text.wrappedValue, memory[\.focus], memory[\.fields]) = (typed, focus, fields)
          }
        }
        context.screen.declared.shortcuts.append(clear)
      }
    }
  }

  /// Sets what Enter does in the text fields or the search field inside.
  public func onSubmit(of triggers: SubmitTriggers, _ action: @escaping () -> Void) -> some View {
    adjusting { $0.environment[triggers == .search ? .submitSearch : .submitText] = action }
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
