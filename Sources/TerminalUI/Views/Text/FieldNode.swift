import Terminal

/// Edits the text of a field, and saves it.
///
/// Its subclasses draw it on one line or on several.
class FieldNode: Control {
  enum Purpose {
    case plain, search, secret
  }

  let title: String
  let text: String
  let placeholder: String
  let purpose: Purpose
  var style: Style
  /// Why the text cannot be submitted, if it cannot.
  var objection: String?
  private var binding: Binding<String>
  /// Whether the text must not be saved, though it may show.
  private(set) var isConcealed: Bool = false
  /// Nil for a secret, which must not come back once it is erased.
  private var history: EditHistory?
  /// What the hint for `/` says, if this is a search field.
  private let searchHelp: String?
  private let submit: (() -> Void)?

  init(title: String, placeholder: String, text: Binding<String>, purpose: Purpose, context: Context) {
    self.title = title
    self.placeholder = placeholder
    self.text = text.wrappedValue
    self.purpose = purpose
    submit = context.environment[purpose == .search ? .submitSearch : .submitText].map {
      context.screen.pressing(context.position, $0)
    }
    binding = text
    searchHelp = purpose == .search ? context.environment[.searchHelp] : nil
    style = context.environment.isEnabled ? context.style : Canvas.faint
    super.init(.field, at: context.site(for: .field, titled: title))
    context.noteWork(\.hasField)
    guard let name = savedName else { return }
    isConcealed = context.conceals(
      text, named: name, titled: purpose == .search ? "" : title, isSecure: purpose == .secret)
    if purpose == .secret, context.screen.isRunning {
      _ = context.node(context.id(of: "sign-in")) { SignInForm(on: context.screen, scope: name.base.scope) }
    }
    guard !isConcealed else { return }
    if context.screen.isRunning { history = context.node(context.id(of: "history")) { EditHistory() } }
    binding = context.keeping(text, as: .codable, role: purpose == .search ? .search : .text, named: name)
  }

  var state: FieldState {
    get { self[\.fields] ?? FieldState() }
    set { self[\.fields] = newValue == FieldState() ? nil : newValue }
  }

  /// Whether the screen's saved focus is on this field.
  var isRemembered: Bool {
    if case .control(let choice) = screen.saved[\.focus] { choice.id == id } else { false }
  }

  override var action: (() -> Void)? { submit }
  override var isEmpty: Bool { text.isEmpty }
  override var isSearchField: Bool { purpose == .search }
  override var focusHelp: String { searchHelp ?? super.focusHelp }

  var cursor: String.Index {
    get {
      let state: FieldState = state
      guard state.charactersAfterCursor == 0 else {
        return text.suffix(state.charactersAfterCursor).startIndex
      }
      return text.index(atByte: text.utf8.count - state.bytesAfterCursor)
    }
    set {
      var moved: FieldState = state
      moved.charactersAfterCursor = 0
      moved.bytesAfterCursor = text.utf8.count - text.byteOffset(of: newValue)
      state = moved
      screen.wantedColumn = nil
    }
  }

  /// Where Home goes.
  var lineStart: String.Index { text.startIndex }
  /// Where End goes.
  var lineEnd: String.Index { text.endIndex }

  override var bindings: [KeyBinding] {
    let refusal: KeyBinding? = objection.map { objection in
      KeyBinding([.enter] + Screen.freeWithControl.map(Key.control), "") { [screen] _ in
        screen.graph.notices.post(objection, isProblem: true)
      }
    }
    return (refusal.map { [$0] } ?? []) + [
      KeyBinding(.moveCursor) { self.cursor = $0 == .left ? self.previous : self.next },
      KeyBinding(.wordBack) { _ in self.cursor = self.wordStart() },
      KeyBinding(.wordOn) { _ in self.cursor = self.wordEnd },
      KeyBinding(.lineStart) { _ in self.cursor = self.lineStart },
      KeyBinding(.lineEnd) { _ in self.cursor = self.lineEnd },
      KeyBinding(.eraseBefore) { _ in self.erase(to: self.previous) },
      KeyBinding(.eraseAfter) { _ in self.erase(to: self.next) },
      KeyBinding(.eraseToStart) { _ in self.erase(to: self.lineStart) },
      // At the end of a line, this joins the next to it.
      KeyBinding(.eraseToEnd) { _ in self.erase(to: max(self.lineEnd, self.next)) },
      KeyBinding(.eraseWord) { key in
        self.erase(to: key == .altBackspace ? self.wordStart() : self.wordStart { !$0.isWhitespace })
      },
      KeyBinding(.eraseNextWord) { _ in self.erase(to: self.wordEnd) },
      KeyBinding(.undo) { _ in self.undo() },
      KeyBinding(.yank) { _ in self.insert(self.screen.erasedText) },
    ]
  }

  /// The text that typing or pasting adds: line breaks and other control characters become spaces.
  func cleaned(_ typed: String) -> String {
    typed.unicodeScalars.split(whereSeparator: \.isControl).map(String.init).joined(separator: " ")
  }

  override func insert(_ typed: String) {
    replace(cursor..<cursor, with: cleaned(typed))
  }

  override func grows(_ axis: Axis) -> Bool { axis == .horizontal }

  override func draw(in rect: Rect, on canvas: Canvas) {
    frame = rect
    canvas.clipped(to: rect) {
      let cursor: Point = drawText(on: canvas)
      if isFocused, canvas.clip.contains(cursor) { canvas.buffer.cursor = cursor }
    }
    guard takesInput else { return }
    canvas.onClick(in: rect) { point in
      self.takeFocus()
      self.click(at: point)
    }
  }

  /// Draws the text in `frame`, and returns where the cursor is.
  func drawText(on canvas: Canvas) -> Point { Point(x: frame.x, y: frame.y) }

  private var previous: String.Index { text[..<cursor].dropLast().endIndex }
  private var next: String.Index { text[cursor...].dropFirst().startIndex }
  private var wordEnd: String.Index {
    guard purpose != .secret else { return text.endIndex }
    return text[cursor...].drop { !$0.isInWord }.drop(while: \.isInWord).startIndex
  }

  /// A secure field is one word, so that no key shows where its spaces are.
  private func wordStart(_ isInWord: (Character) -> Bool = \.isInWord) -> String.Index {
    guard purpose != .secret else { return text.startIndex }
    return text[..<cursor].reversed().drop { !isInWord($0) }.drop(while: isInWord).startIndex.base
  }

  private func erase(to end: String.Index) {
    let range: Range<String.Index> = min(cursor, end)..<max(cursor, end)
    if history != nil, text[range].dropFirst().first != nil { screen.erasedText = String(text[range]) }
    replace(range, with: "")
  }

  private func undo() {
    guard let (earlier, bytesAfter) = history?.undo(text) else { return }
    (state.charactersAfterCursor, state.bytesAfterCursor) = (0, bytesAfter)
    write(earlier)
  }

  func replace(_ range: Range<String.Index>, with replacement: String) {
    cursor = range.upperBound
    guard !range.isEmpty || !replacement.isEmpty else { return }
    var edited: String = text
    edited.replaceSubrange(range, with: replacement)
    history?.record(replacing: range, of: text, with: replacement, giving: edited)
    write(edited)
  }

  private func write(_ edited: String) {
    if drivesList { screen.followsFirstRow = true }
    screen.graph.user.endPress()
    if isConcealed { screen.graph.secrets.noteEdit(from: text, to: edited) }
    if purpose == .plain, !hasListBelow, let (owner, key) = binding.storage {
      owner.saved[\.typedKeys].insert(key)
      screen.graph.keeper.mayHaveText = true
    }
    binding.wrappedValue = edited
  }
}

extension Character {
  var isInWord: Bool { isLetter || isNumber }
}

extension Unicode.Scalar {
  var isControl: Bool { value < 0x20 || (0x7F...0x9F).contains(value) }
}
