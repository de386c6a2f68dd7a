/// Says that something is under way, with a bar if it is known how far.
///
/// It does not spin, so an idle app stays asleep.
public struct ProgressView: View {
  /// The words and the bar.
  public let body: Text

  /// Creates the view, with a bar if the share that is done is known.
  public init(_ title: String = "Loading…", value: Double? = nil, total: Double = 1) {
    guard let value else {
      body = Text(title).foregroundStyle(.secondary)
      return
    }
    let share: Double = Text.share(value / total)
    body = Text(title.isEmpty ? "" : title + " ") + Text(bar: share) + Text(" \(Int(share * 100 + 1e-9))%")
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
  /// A bar that is filled up to a share of its length.
  package init(bar share: Double) {
    let length: Int = 20
    let filled = Int(Self.share(share) * Double(length))
    self =
      Text(String(repeating: "█", count: filled)).foregroundStyle(.accentColor)
      + Text(String(repeating: "░", count: length - filled)).foregroundStyle(.secondary)
  }

  /// A quotient from 0 to 1.
  ///
  /// Nothing out of nothing counts as 0.
  fileprivate static func share(_ quotient: Double) -> Double { quotient > 0 ? min(quotient, 1) : 0 }
}
