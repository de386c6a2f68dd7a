/// A field for a date, in the locale's form or as `2027-01-05`, where `+` and `-` step a day.
///
/// It refuses a day that does not exist, or that is outside its range. Typing replaces the date that it shows.
public struct DatePicker: View {
  /// The parts of a date that a picker shows.
  public struct Components: OptionSet, Sendable {
    /// The day.
    public static let date: Components = Components(rawValue: 1)
    /// The time of day.
    public static let hourAndMinute: Components = Components(rawValue: 2)

    /// The set as bits.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }
  }

  /// The field.
  public let body: AnyView

  /// Creates a picker with a title.
  public init(
    _ title: String, selection: Binding<Date>, in range: any RangeExpression<Date> = Date.distantPast...,
    displayedComponents parts: Components = [.date, .hourAndMinute]
  ) {
    let format = Date.FormatStyle(
      date: parts.contains(.date) ? .numeric : .omitted,
      time: parts.contains(.hourAndMinute) ? .shortened : .omitted)
    let (first, last) = Self.ends(of: range)
    let field = TextField(title, value: selection, prompt: Text("")) { locale in
      var text = ValueText(format, in: locale)
      text.step = {
        Calendar.current.date(byAdding: parts.contains(.date) ? .day : .minute, value: $1, to: $0) ?? $0
      }
      let limits: String = [first.map { " from \(text.write($0))" }, last.map { " up to \(text.write($0))" }]
        .compactMap { $0 }.joined()
      return text.limited(
        to: { min(max($0, first ?? $0), last ?? .distantFuture) },
        need: "a date" + (limits.isEmpty ? ", such as \(text.write(selection.wrappedValue))" : limits))
    }
    body = AnyView(field.help(parts.contains(.date) ? "+ and - step a day" : "+ and - step a minute"))
  }

  /// Creates a picker whose title is the words of a label.
  public init(
    selection: Binding<Date>, in range: any RangeExpression<Date> = Date.distantPast...,
    displayedComponents parts: Components = [.date, .hourAndMinute], @ViewBuilder label: () -> some View
  ) {
    body = AnyView(titledBy: label()) {
      DatePicker($0, selection: selection, in: range, displayedComponents: parts)
    }
  }

  private static func ends(of range: any RangeExpression<Date>) -> (first: Date?, last: Date?) {
    switch range {
    case let range as ClosedRange<Date>: (range.lowerBound, range.upperBound)
    case let range as Range<Date>: (range.lowerBound, range.upperBound - 1)
    case let range as PartialRangeThrough<Date>: (nil, range.upperBound)
    case let range as PartialRangeUpTo<Date>: (nil, range.upperBound - 1)
    case let range as PartialRangeFrom<Date> where range.lowerBound > .distantPast: (range.lowerBound, nil)
    default: (nil, nil)
    }
  }
}

/// The parts of a date that a picker shows.
public typealias DatePickerComponents = DatePicker.Components
