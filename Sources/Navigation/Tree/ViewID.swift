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

  /// Creates an id from a text that the file must not hold, such as a label, which can show a secret.
  package init(hashing text: String) {
    self.init("#" + ViewID(StableHash(text)).text)
  }

  /// The id under which a sheet or a split view saves what the user has closed.
  package var closed: ViewID { ViewID(text + "\nclosed") }

  /// The end of a view's name: its kind, and its title, which is hashed if it is a control's label.
  package static func name(_ kind: String, titled title: String) -> String {
    let isLabel: Bool = ["field", "value", "choice"].contains(kind) && !title.isEmpty && title != "/"
    return kind + (isLabel ? ViewID(hashing: title).text : ":" + title)
  }

  /// The prefix of the id that encodes the explicit ids and conditional branches around the view.
  ///
  /// It is empty if there are none.
  package var scope: Substring { text.utf8.first == UInt8(ascii: "@") ? text.prefix { $0 != "/" } : "" }
}
