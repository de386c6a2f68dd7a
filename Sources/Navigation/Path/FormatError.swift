/// The reason that data could not be read as a path or a state file.
enum FormatError: Error, Equatable, CustomStringConvertible {
  case notJSON
  case notAnArray
  case notText(item: Int)
  case valueNotJSON(item: Int)
  case oddCount(Int)
  case missing(String)
  case newerVersion(String)
  case tooDeep
  case tooLarge

  /// The most that a state file or a path can take.
  static let mostBytes: Int = 256 << 20

  /// Whether the file may be valid though this version cannot load it, so that it must not be moved aside.
  var isRefusal: Bool {
    switch self {
    case .newerVersion, .tooDeep, .tooLarge: true
    default: false
    }
  }

  var description: String {
    switch self {
    case .notJSON: "it is not valid JSON"
    case .notAnArray: "a path is a JSON array of strings, and this is not an array"
    case .notText(let item): "item \(item + 1) of the path is not a string"
    case .valueNotJSON(let item): "item \(item + 1) of the path should hold a value as JSON"
    case .oddCount(let count): "a path pairs each type name with a value, so \(count) is an odd count"
    case .missing(let member): "it has no valid \"\(member)\""
    case .newerVersion(let version): "it has format version \(version), from a newer release"
    case .tooDeep: "it has more than the limit of 10,000 screens; remove some"
    case .tooLarge: "it is larger than the limit of 256 MB"
    }
  }
}
