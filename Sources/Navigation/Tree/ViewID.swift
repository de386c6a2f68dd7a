/// Identifies a view within its screen, and stays the same across launches.
package struct ViewID: Hashable, Codable, CodingKeyRepresentable, RawRepresentable, Sendable {
  package let text: String

  package init(_ text: String) {
    self.text = text
  }

  package init(rawValue: String) {
    text = rawValue
  }

  package var rawValue: String { text }

  package init(_ position: StableHash) {
    text = String(position.value, radix: 36)
  }

  /// The prefix of the id that encodes the explicit ids and conditional branches around the view.
  ///
  /// It is empty if there are none.
  package var scope: Substring { text.utf8.first == UInt8(ascii: "@") ? text.prefix { $0 != "/" } : "" }
}
