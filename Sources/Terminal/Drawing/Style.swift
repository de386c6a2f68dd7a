/// How a cell looks.
package struct Style: Hashable, Sendable {
  package struct Traits: OptionSet, Hashable, Sendable {
    package static let bold: Traits = Traits(rawValue: 1)
    package static let dim: Traits = Traits(rawValue: 2)
    package static let italic: Traits = Traits(rawValue: 4)
    package static let reverse: Traits = Traits(rawValue: 8)
    package static let underline: Traits = Traits(rawValue: 16)

    package let rawValue: UInt8

    package init(rawValue: UInt8) {
      self.rawValue = rawValue
    }
  }

  /// The terminal's palette, in ANSI order after the default.
  package enum Hue: UInt8, CaseIterable, Sendable {
    case standard, black, red, green, yellow, blue, magenta, cyan, white
  }

  package var hue: Hue
  package var traits: Traits
  /// The background, from red to cyan, or `standard` for the terminal's own.
  package var fill: Hue

  package init(_ hue: Hue = .standard, _ traits: Traits = Traits(rawValue: 0), on fill: Hue = .standard) {
    self.fill = fill
    self.hue = hue
    self.traits = traits
  }

  /// Combines this style with `inherited`, merging the traits and keeping each hue that is not the default.
  package func over(_ inherited: Style) -> Style {
    Style(
      hue == .standard ? inherited.hue : hue, traits.union(inherited.traits),
      on: fill == .standard ? inherited.fill : fill)
  }
}
