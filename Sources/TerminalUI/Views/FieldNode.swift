import Terminal

/// Edits and draws a text field.
final class FieldNode: Control {
  enum Purpose {
    case plain, search, secret
  }

  let text: String
  private let placeholder: String
  private let binding: Binding<String>
  private let style: Style
  private let isEnabled: Bool
  private let purpose: Purpose
  /// In a form, a filled field still says what it is for.
  private let keepsLabel: Bool
  private var draft: Draft?
  /// What the hint for `/` says, if this is a search field.
  private let searchHelp: String?
  private let submit: (() -> Void)?
  /// How many columns of the text have scrolled out at the left.
  private var hiddenColumns: Int = 0

  init(
    title: String, placeholder: String, text: Binding<String>, purpose: Purpose, submit: (() -> Void)?,
    context: Context
  ) {
    self.placeholder = placeholder
    self.text = text.wrappedValue
    self.purpose = purpose
    self.submit = submit
    binding = text
    searchHelp = purpose == .search ? context.environment[.searchHelp] : nil
    keepsLabel = context.environment[.isInForm]
    isEnabled = context.environment.isEnabled
    style = isEnabled ? context.style : Canvas.faint
    super.init(.field, at: context.site(for: .field, titled: title))
    guard context.screen.isRunning, purpose == .search || purpose == .plain && context.restoresNavigation,
      let name = savedName
    else { return }
    let draft: Draft = context.node(id) { Draft(name, of: text, in: context) }
    draft.text = text
    context.restore(draft)
    draft.follow()
    self.draft = draft
  }

  var state: FieldState {
    get { memory[\.fields, of: self] ?? FieldState() }
    set { memory[\.fields, of: self] = newValue == FieldState() ? nil : newValue }
  }

  /// Whether the screen remembers the focus as being here.
  var isRemembered: Bool {
    if case .control(let choice) = memory[\.focus] { choice.id == id } else { false }
  }

  override var isFocusable: Bool { isEnabled }
  override var action: (() -> Void)? { submit }
  override var isEmpty: Bool { text.isEmpty }
  override var isSearchField: Bool { purpose == .search }
  override var focusHelp: String { searchHelp ?? super.focusHelp }

  private var cursor: String.Index {
    get { text.suffix(state.cursor).startIndex }
    set { state.cursor = text[newValue...].count }
  }

  override var bindings: [KeyBinding] {
    [
      KeyBinding(.moveCursor) { self.cursor = $0 == .left ? self.previous : self.next },
      KeyBinding(.wordBack) { _ in self.cursor = self.wordStart() },
      KeyBinding(.wordOn) { _ in self.cursor = self.wordEnd },
      KeyBinding(.lineStart) { _ in self.cursor = self.text.startIndex },
      KeyBinding(.lineEnd) { _ in self.cursor = self.text.endIndex },
      KeyBinding(.eraseBefore) { _ in self.erase(to: self.previous) },
      KeyBinding(.eraseAfter) { _ in self.erase(to: self.next) },
      KeyBinding(.eraseToStart) { _ in self.erase(to: self.text.startIndex) },
      KeyBinding(.eraseToEnd) { _ in self.erase(to: self.text.endIndex) },
      KeyBinding(.eraseWord) { key in
        self.erase(to: key == .altBackspace ? self.wordStart() : self.wordStart { !$0.isWhitespace })
      },
      KeyBinding(.eraseNextWord) { _ in self.erase(to: self.wordEnd) },
    ]
  }

  /// Types text at the cursor.
  ///
  /// Line breaks and other control characters become spaces.
  override func insert(_ typed: String) {
    let words: [Substring.UnicodeScalarView] = typed[...].unicodeScalars.split {
      $0.properties.generalCategory == .control
    }
    replace(cursor..<cursor, with: words.map(String.init).joined(separator: " "))
  }

  override func click(at point: Point) {
    var columns: Int = point.x - frame.x + hiddenColumns
    cursor =
      text.drop { character in
        columns -= [Cell](shown(String(character))).count
        return columns >= 0
      }.startIndex
  }

  private func shown(_ text: String) -> String {
    purpose == .secret ? String(repeating: "•", count: text.count) : text
  }

  private var previous: String.Index { text[..<cursor].dropLast().endIndex }
  private var next: String.Index { text[cursor...].dropFirst().startIndex }
  private var wordEnd: String.Index {
    text[cursor...].drop { !$0.isInWord }.drop(while: \.isInWord).startIndex
  }

  private func wordStart(_ isInWord: (Character) -> Bool = \.isInWord) -> String.Index {
    text[..<cursor].reversed().drop { !isInWord($0) }.drop(while: isInWord).startIndex.base
  }

  private func erase(to end: String.Index) {
    replace(min(cursor, end)..<max(cursor, end), with: "")
  }

  private func replace(_ range: Range<String.Index>, with replacement: String) {
    cursor = range.upperBound
    guard !range.isEmpty || !replacement.isEmpty else { return }
    let edited: String = text[..<range.lowerBound] + replacement + text[range.upperBound...]
    memory.followsFirstRow = true
    draft?.willEdit(to: edited, isChoice: false)
    if let draft { binding.editedState?.willEdit(to: edited, isChoice: false, by: draft) }
    if purpose == .secret { binding.editedState?.forgetEdits() }
    binding.wrappedValue = edited
  }

  override func grows(_ axis: Axis) -> Bool { axis == .horizontal }

  override func size(fitting offer: Size) -> Size { Size(width: offer.width, height: 1) }

  override func draw(in rect: Rect, on canvas: Canvas) {
    frame = rect
    let cells: ArraySlice<Cell> =
      text.isEmpty
      ? [Cell](placeholder, Canvas.faint)[...].truncated(to: rect.width) : [Cell](shown(text), style)[...]
    let column: Int = [Cell](shown(String(text[..<cursor]))).count
    hiddenColumns = max(column - rect.width + 1, 0)
    canvas.clipped(to: rect) {
      let cursor = Point(x: rect.x + column - hiddenColumns, y: rect.y)
      canvas.write(cells, x: rect.x - hiddenColumns, y: rect.y)
      if keepsLabel, !text.isEmpty, case let label = [Cell](placeholder, Canvas.faint),
        cells.count + 2 + label.count <= rect.width
      {
        canvas.write(label[...], x: rect.maxX - label.count, y: rect.y)
      }
      if isFocused, canvas.clip.contains(cursor) { canvas.buffer.cursor = cursor }
    }
    guard isEnabled else { return }
    canvas.onClick(in: rect) { point in
      self.takeFocus()
      self.click(at: point)
    }
  }
}

extension Character {
  fileprivate var isInWord: Bool { isLetter || isNumber }
}
