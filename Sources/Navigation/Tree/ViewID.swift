/// Names a view among those of its screen, in the same way in every launch.
package struct ViewID: Hashable, Sendable {
  package let text: String

  package init(_ text: String) {
    self.text = text
  }

  package init(_ position: StableHash) {
    text = String(position.value, radix: 36)
  }

  /// The part of a saved name that stands for the ids and branches around the view.
  ///
  /// It is empty outside any.
  package var scope: Substring { text.utf8.first == UInt8(ascii: "@") ? text.prefix { $0 != "/" } : "" }
}
