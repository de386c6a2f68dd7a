/// Shows that work is in progress, with a bar if the completed fraction is known.
///
/// It has no animated spinner, so an idle app never has to wake up.
public struct ProgressView: View {
  /// The words and the bar.
  public let body: AnyView

  /// Creates the view, with a bar if `value` is not nil.
  public init(_ title: String = "Loading…", value: Double? = nil, total: Double = 1) {
    guard let value else {
      body = Text(title).foregroundStyle(.secondary).adjusting { $0.screen.declared.isLoading = true }
      return
    }
    let share: Double = Text.share(value / total)
    body = AnyView(
      Text(title.isEmpty ? "" : title + " ") + Text(bar: share) + Text(" \(Int(share * 100 + 1e-9))%"))
  }

  /// Creates a bar, with any words before it.
  public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1, label: () -> Text) {
    self.init(label().string, value: value.map { Double($0) }, total: Double(total))
  }

  /// Creates a bar with no words.
  public init(value: Double?, total: Double = 1) {
    self.init(value == nil ? "Loading…" : "", value: value, total: total)
  }

  /// Creates the view with some words, and no bar.
  public init(label: () -> Text) {
    self.init(label().string)
  }
}

extension Text {
  /// Creates a progress bar that is filled to the fraction `share`.
  package init(bar share: Double) {
    let length: Int = 20
    let filled = Int(Self.share(share) * Double(length))
    self =
      Text(String(repeating: "█", count: filled)).foregroundStyle(.accentColor)
      + Text(String(repeating: "░", count: length - filled)).foregroundStyle(.secondary)
  }

  /// Clamps a quotient to `0...1`, treating NaN (from 0 / 0) as 0.
  fileprivate static func share(_ quotient: Double) -> Double { quotient > 0 ? min(quotient, 1) : 0 }
}
