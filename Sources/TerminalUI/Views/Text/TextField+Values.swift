extension TextField {
  /// Creates a field for a value, such as a number, that a format writes and reads.
  ///
  /// Text that cannot be parsed shows in red, and leaves the value unchanged. While the field does not have
  /// the focus, it shows the formatted value.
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
      let stored = StoredText(encode: write, decode: read)
      let name: SavedName = context.name("value", titled: context.isIdentified ? "" : title)
      var context: Context = context
      if context.conceals(value, named: name, titled: title) { context.isSensitive = true }
      let kept: Binding<Value> =
        context.isSensitive ? value : context.keeping(value, as: stored, role: .text, named: name)
      let typing: TypedValue = context.node { TypedValue() }
      let text = Binding {
        typing.text(for: write(value.wrappedValue))
      } set: { typed in
        if let new = read(typed) { kept.wrappedValue = new }
        typing.last = (typed, write(value.wrappedValue))
        // The value has a draft of its own, so the field's holds only text that is not the value's usual form.
        typing.holder?.saved?.original = write(value.wrappedValue)
      }
      let field = LineFieldNode(
        title: title, placeholder: placeholder, text: text, purpose: .plain, context: context)
      typing.holder = field.savedName.flatMap(context.holder)
      field.restingText = write(value.wrappedValue)
      if read(field.text).map(write)?.isEmpty != false { field.style.hue = .red }
      return field
    }
  }
}

/// Keeps a value's text as the user typed it, so that `1.` does not turn into `1` before the next digit.
private final class TypedValue: ViewNode {
  weak var holder: DraftHolder<String>?
  var last: (typed: String, formatted: String)?

  /// What was typed, unless the app has since changed the value.
  func text(for formatted: String) -> String {
    guard let last, last.formatted == formatted else { return formatted }
    return last.typed
  }
}

extension ParseableFormatStyle where FormatOutput == String {
  /// Parses text, rejecting the numbers that Foundation would misread.
  ///
  /// Foundation reads `NaN` as the lowest integer, `3.7` as 3, `45x` as 45, and in English `12,50` as 1,250.
  /// So a number must contain a digit, and the parser must not have ignored its last character or its decimal
  /// separator.
  fileprivate func read(_ text: String) -> FormatInput? {
    func parse(_ text: some StringProtocol) -> FormatInput? { try? parseStrategy.parse(String(text)) }
    guard let value = parse(text) else { return nil }
    guard let number = value as? any Numeric else { return value }
    func isSame(as other: some StringProtocol) -> Bool { parse(other).map(number.equals) == true }
    guard let last = text.last, text.contains(where: \.isNumber) else { return nil }
    if number.isZero, text.contains(where: { $0.isNumber && $0.wholeNumberValue != 0 }) { return nil }
    let endMatters: Bool = last.isNumber ? last != "0" : last.isLetter && !format(value).contains(last)
    if endMatters, isSame(as: text.dropLast()) { return nil }
    guard let mark = text.lastIndex(where: { $0 == "." || $0 == "," }) else { return value }
    let decimals: Int = text[mark...].count(where: \.isNumber)
    let isMarkLost: Bool =
      (1...2).contains(decimals) && !number.isZero && isSame(as: text[..<mark] + text[mark...].dropFirst())
    return isMarkLost ? nil : value
  }
}

extension Numeric {
  fileprivate func equals(_ other: Any) -> Bool { self == other as? Self }

  fileprivate var isZero: Bool { self == .zero }
}
