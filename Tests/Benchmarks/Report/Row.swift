import Foundation

/// A line of the table.
struct Row {
  enum Unit: String {
    case milliseconds = "ms"
    case megabytes = "MB"
    case bytes
    case wakeups

    func format(_ value: Double) -> String {
      let decimals: Int = self == .bytes || self == .wakeups || value >= 100 ? 0 : value >= 10 ? 1 : 2
      return String(format: "%.\(decimals)f \(rawValue)", value)
    }
  }

  static let header: String = """
    | Measure | crumbs | Baseline | Ratio |
    |---|--:|--:|--:|
    """

  let measure: String
  let figures: Figures
  let unit: Unit
  let baseline: String?

  init(_ measure: String, _ figures: Figures, _ unit: Unit, beside baseline: String?) {
    self.measure = measure
    self.figures = figures
    self.unit = unit
    self.baseline = baseline
  }

  /// A row with no baseline.
  init(_ measure: String, _ figure: Double, _ unit: Unit) {
    self.init(measure, Figures(crumbs: figure, baseline: 0), unit, beside: nil)
  }

  var markdown: String {
    let cells: [String] = [
      measure, unit.format(figures.crumbs),
      baseline.map { "\(unit.format(figures.baseline)) (\($0))" } ?? "–",
      figures.ratio.isFinite ? String(format: "%.2f×", figures.ratio) : "–",
    ]
    return "| \(cells.joined(separator: " | ")) |"
  }
}
