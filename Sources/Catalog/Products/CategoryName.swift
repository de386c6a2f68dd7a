import FoundationEssentials

/// Shortens a category cell to one name: the first entry of a list, and the last step of a path.
enum CategoryName {
  /// A category in JSON: a name, or an object that has one, or a list of either.
  private struct Entry: Decodable {
    private struct Object: Decodable {
      let name: String
    }

    let name: String?

    init(from decoder: any Decoder) throws {
      let value: any SingleValueDecodingContainer = try decoder.singleValueContainer()
      if let list = try? value.decode([Entry].self) {
        name = list.first?.name
      } else {
        name = try (try? value.decode(String.self)) ?? value.decode(Object.self).name
      }
    }
  }

  static func of(_ cell: Cell, in source: Source) -> String? {
    let hasSlashes: Bool = source.layout.traits.contains(.slashPaths)
    lazy var text: String = cell.withoutRoot(among: source.layout.rootCategories)
    if source.layout.traits.contains(.semicolonLists) {
      return text.plainLine.split(separator: ";").lazy.map(\.trimmed).first { !$0.isEmpty }
    }
    if cell.form == .plain, cell.raw.count > 4, !hasSlashes, cell.raw.allSatisfy(isOrdinary) {
      return cell.raw.string
    }
    if cell.form != .list, cell.looksLikeJSON {
      let json = Data(cell.form == .structure ? Array(cell.raw) : Array(cell.string.utf8))
      if let entry = try? JSONDecoder().decode(Entry.self, from: json) { return entry.name?.plainLine }
      if cell.form == .structure { return nil }
    }
    // Under a singular header, the comma in "Nuts, seeds & fruit" is part of the name.
    let header: String = source.header(of: cell.column).lowercased().prefix { $0 != "(" && $0 != "（" }.trimmed
    return shortened(text, isList: cell.form == .list || header.hasSuffix("s"), hasSlashes: hasSlashes)
  }

  static func shortened(_ written: String, isList: Bool, hasSlashes: Bool) -> String? {
    let text: [UInt8] = Array(HTMLEntities.decode(written).utf8)
    var steps: [[UInt8]] = [[]]
    scan: for (index, byte) in text.enumerated() {
      let next: UInt8 = index + 1 < text.count ? text[index + 1] : ASCII.space
      let isEscaped: Bool = index > 0 && text[index - 1] == ASCII.backslash
      switch Unicode.Scalar(byte) {
      case "\\" where next == ASCII.comma || hasSlashes && next == UInt8(ascii: "/"): continue
      case "|" where index > 0, ";" where hasSlashes: break scan
      case "," where index > 0 && !isEscaped && (isList || !next.isBlank && !next.isDigit): break scan
      case ">": steps.append([])
      case "/" where hasSlashes && !isEscaped: steps.append([])
      default: steps[steps.count - 1].append(byte)
      }
    }
    return steps.map { String(decoding: $0, as: UTF8.self).trimmed.singleLine }
      .last { !$0.isEmpty && $0.lowercased() != "null" }
  }

  private static func isOrdinary(_ byte: UInt8) -> Bool {
    byte >= ASCII.space && !",|>;[{".utf8.contains(byte)
  }
}

extension Cell {
  /// This list of categories without a first entry that every product has, unless that is the only one.
  fileprivate func withoutRoot(among roots: [String]) -> String {
    guard !roots.isEmpty else { return string }
    let parts: [Substring] = string.split(maxSplits: 1) { $0 == "," || $0 == ";" }
    return parts.count == 2 && roots.contains(Vocabulary.simplified(String(parts[0])))
      ? String(parts[1]) : string
  }
}
