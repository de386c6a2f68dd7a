import TerminalUITesting

extension Pilot {
  var trail: String { String(lines[0].dropFirst()) }

  /// The text of the row that has the selection mark.
  var selection: String? {
    lines.first { $0.contains("▸") }.map { String($0.drop { $0 != "▸" }.dropFirst(2)) }
  }

  /// The lines between the rules, without trailing blank ones.
  var content: [String] { lines.dropFirst(2).dropLast(2).reversed().drop(while: \.isEmpty).reversed() }
}
