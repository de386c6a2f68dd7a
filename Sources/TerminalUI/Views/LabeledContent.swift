/// A label, with its value at the other end of the line, or in a form, in line with the other values.
public struct LabeledContent: View {
  /// The line.
  public let body: HStack

  /// Creates the line with any value.
  public init(_ title: String, @ViewBuilder content: () -> some View) {
    self.init(content: content) { Text(title) }
  }

  /// Creates the line with a text.
  public init(_ title: String, value: String) {
    self.init(title) { Text(value).foregroundStyle(.secondary) }
  }

  /// Creates the line with a value and a format, such as `.number`.
  public init<Format: FormatStyle>(_ title: String, value: Format.FormatInput, format: Format)
  where Format.FormatOutput == String {
    self.init(title, value: format.format(value))
  }

  /// Creates the line with any value and any label.
  public init(@ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View) {
    let label: some View = label()
    body = HStack {
      AnyView { $1.append($0.formLabel(label)) }
      AnyView { if $0.environment[.formColumns] == nil { $0.build(Spacer(), into: &$1) } }
      content()
    }
  }
}
