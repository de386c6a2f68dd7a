extension TextField {
  /// Creates a field for a value, such as a number, that a format writes and reads.
  ///
  /// Text that cannot be read is red, and leaves the value as it last was. Without the focus, the field shows
  /// the value.
  public init<Format: ParseableFormatStyle>(
    _ title: String, value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init(title, value: value, prompt: prompt, write: format.format, read: format.read)
  }

  /// Creates a field for a value that is nil while the text is empty or cannot be read.
  public init<Format: ParseableFormatStyle>(
    _ title: String, value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init(
      title, value: value, prompt: prompt, write: { $0.map(format.format) ?? "" },
      read: { .some(format.read($0)) })
  }

  package init<Value>(
    _ title: String, value: Binding<Value>, prompt: Text?, write: @escaping (Value) -> String,
    read: @escaping (String) -> Value?
  ) {
    self.init(title, prompt: prompt) { title, placeholder, context in
      let typing: TypedValue = context.node { TypedValue() }
      var text = Binding {
        typing.text(for: write(value.wrappedValue))
      } set: { typed in
        if let new = read(typed) { value.wrappedValue = new }
        typing.last = (typed, write(value.wrappedValue))
      }
      text.isInState = value.isInState
      let field = LineFieldNode(
        title: title, placeholder: placeholder, text: text, purpose: .plain, context: context)
      field.restingText = write(value.wrappedValue)
      if read(field.text).map(write)?.isEmpty != false { field.style.hue = .red }
      return field
    }
  }
}

/// Keeps a value's text as the user typed it, so that `1.` does not turn into `1` before the next digit.
private final class TypedValue: ViewNode {
  var last: (typed: String, formatted: String)?

  /// What was typed, unless the app has since changed the value.
  func text(for formatted: String) -> String {
    guard let last, last.formatted == formatted else { return formatted }
    return last.typed
  }
}

extension ParseableFormatStyle where FormatOutput == String {
  /// A number needs a digit.
  ///
  /// Foundation would read `NaN` as the lowest integer.
  fileprivate func read(_ text: String) -> FormatInput? {
    FormatInput.self is any Numeric.Type && !text.contains(where: \.isNumber)
      ? nil : try? parseStrategy.parse(text)
  }
}
