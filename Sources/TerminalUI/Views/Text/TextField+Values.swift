extension TextField {
  /// Creates a field for a value, such as a number or a date, that a format writes and reads in the user's locale.
  ///
  /// Text that does not read as a value is red, blocks Enter and Ctrl-S, and leaves the value that the field had
  /// when it got the focus. While the field does not have the focus, it shows the formatted value.
  public init<Format: ParseableFormatStyle>(
    _ title: String, value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init(title, value: value, prompt: prompt) { ValueText(format, in: $0) }
  }

  /// Creates a field for a value that is nil while the text is empty or cannot be read.
  public init<Format: ParseableFormatStyle>(
    _ title: String, value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init(title, value: value, prompt: prompt) { ValueText(format, in: $0).optional }
  }

  package init<Value>(
    _ title: String, value: Binding<Value>, prompt: Text?, as makeText: @escaping (Locale) -> ValueText<Value>
  ) {
    self.init(title, prompt: prompt) { title, placeholder, outer in
      let form: ValueText<Value> = makeText(outer.environment.locale)
      let name: SavedName = outer.name("value", titled: outer.isIdentified ? "" : title)
      var context: Context = outer
      if context.conceals(value, named: name, titled: title) { context.isSensitive = true }
      let stored = StoredText(encode: form.write) { form.read($0, value.wrappedValue) }
      let kept: Binding<Value> =
        context.isSensitive ? value : context.keeping(value, as: stored, role: .text, named: name)
      let typing: TypedValue<Value> = context.node { TypedValue() }
      let text = Binding {
        typing.text(for: form.write(value.wrappedValue))
      } set: { typed in
        let start: Value = typing.start(from: value.wrappedValue, shownAs: form.write(value.wrappedValue))
        kept.wrappedValue = form.read(typed, start) ?? form.unreadable ?? start
        typing.last = (typed, form.write(value.wrappedValue), start)
        // The value has a draft of its own, so the field's holds only text that is not the value's usual form.
        typing.holder?.saved?.original = form.write(value.wrappedValue)
      }
      let field = LineFieldNode(
        title: title, placeholder: placeholder, text: text, purpose: .plain, context: context)
      typing.holder = field.savedName.flatMap(context.holder)
      field.restingText = form.write(value.wrappedValue)
      if typing.last != nil, field.text != field.restingText,
        form.read(field.text, value.wrappedValue).map(form.write) != field.restingText
      {
        field.style.hue = .red
        let isRefused: Bool = form.read(field.text, value.wrappedValue) != nil
        field.objection = isRefused ? "“\(title)” cannot be \(field.text)" : "“\(title)” needs \(form.need)"
      }
      if let step = form.step, field.text == field.restingText {
        field.replacement = { typed in
          ["+": 1, "=": 1, "-": -1][typed].map { form.write(step(value.wrappedValue, $0)) } ?? typed
        }
      } else if typing.last == nil, !form.takesDigit(after: field.text, value.wrappedValue) {
        // A digit after `$0.00` would be rounded away, so it starts a new amount.
        field.replacement = { [old = field.text] typed in typed.first?.isNumber == true ? typed : old + typed
        }
      }
      field.onRest = { [shown = field.restingText ?? "", objection = field.objection] in
        guard typing.last.take() != nil else { return }
        typing.forgetText(on: context.screen)
        if let objection { context.graph.notices.post(objection, isProblem: true) }
        // The format may round what was typed, and the value must be what now shows.
        if objection == nil, let rounded = form.read(shown, value.wrappedValue),
          !isSame(rounded, value.wrappedValue)
        {
          kept.wrappedValue = rounded
        }
      }
      return field
    }
  }
}

extension ValueText {
  /// Whether one more digit after some text would show in the value.
  fileprivate func takesDigit(after text: String, _ value: Value) -> Bool {
    read(text + "1", value).map { write($0).count(where: \.isNumber) > text.count(where: \.isNumber) } == true
  }
}

/// Keeps a value's text as the user typed it, so that `1.` does not turn into `1` before the next digit.
private final class TypedValue<Value>: ViewNode {
  weak var holder: DraftHolder<String>?
  /// The text, the value that it left as a format writes it, and the value from before the typing began.
  var last: (typed: String, formatted: String, start: Value)?

  /// What was typed, unless the app has since changed the value.
  func text(for formatted: String) -> String {
    guard let last, last.formatted == formatted else { return formatted }
    return last.typed
  }

  /// The value from before the typing began, or the app's own if it has changed it since.
  func start(from current: Value, shownAs formatted: String) -> Value {
    guard let last, last.formatted == formatted else { return current }
    return last.start
  }

  func forgetText(on screen: Screen) {
    holder?.saved = nil
    screen.observer.markChanged()
  }
}
