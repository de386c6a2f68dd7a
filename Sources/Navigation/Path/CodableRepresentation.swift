extension NavigationPath {
  /// A path in SwiftUI's format: type names and JSON texts in one array, top of the stack first.
  ///
  /// Pushing `1` and then `"text"` gives `["Swift.String","\"text\"","Swift.Int","1"]`.
  public struct CodableRepresentation: Codable, Equatable, Sendable {
    let path: NavigationPath

    init(_ path: NavigationPath) {
      self.path = path
    }

    /// Reads SwiftUI's format, keeping each value as text until its type is asked for.
    public init(from decoder: any Decoder) throws {
      do {
        var list: any UnkeyedDecodingContainer = try decoder.unkeyedContainer()
        var items: [String] = []
        while !list.isAtEnd {
          guard let item = try? list.decode(String.self) else { throw FormatError.notText(item: items.count) }
          items.append(item)
        }
        path = try NavigationPath(items: items)
      } catch {
        let reason: String = (error as? FormatError ?? .notAnArray).description
        throw DecodingError.dataCorrupted(.init(codingPath: decoder.codingPath, debugDescription: reason))
      }
    }

    /// Writes SwiftUI's format.
    public func encode(to encoder: any Encoder) throws {
      try path.items.encode(to: encoder)
    }
  }

  /// Creates a path from its saved form.
  public init(_ codable: CodableRepresentation) {
    self = codable.path
  }

  /// The path's saved form, or nil if one of its values is not Codable.
  public var codable: CodableRepresentation? {
    firstUnencodable == nil ? CodableRepresentation(self) : nil
  }

  package var firstUnencodable: Entry? { entries.first { $0.json == nil } }

  var items: [String] {
    below(firstUnencodable).entries.reversed().flatMap { [$0.typeName, $0.json ?? ""] }
  }

  /// Creates a path by pushing saved items onto `base`.
  ///
  /// Both `items` and `screens` are ordered from the top of the stack down.
  init(items: [String], screens: [SavedScreen] = [], on base: NavigationPath = NavigationPath())
    throws(FormatError)
  {
    guard items.count.isMultiple(of: 2) else { throw .oddCount(items.count) }
    self = base
    for index in (0..<items.count / 2).reversed() {
      let screen: SavedScreen = index < screens.count ? screens[index] : SavedScreen()
      let json: String? = screen.holds(\.omitsValue) ? nil : items[2 * index + 1]
      append(typeName: items[2 * index], json: json, screen: screen)
    }
  }
}

extension NavigationPath: Codable {
  /// Reads a path in SwiftUI's format.
  public init(from decoder: any Decoder) throws {
    self.init(try CodableRepresentation(from: decoder))
  }

  /// Writes the path in SwiftUI's format, or throws if a value is not Codable.
  public func encode(to encoder: any Encoder) throws {
    if let entry = firstUnencodable {
      let reason: String = ValueType.notCodable(entry.typeName)
      throw EncodingError.invalidValue(self, .init(codingPath: encoder.codingPath, debugDescription: reason))
    }
    try items.encode(to: encoder)
  }
}
