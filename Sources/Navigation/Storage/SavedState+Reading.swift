extension SavedState {
  /// Reads a state file.
  ///
  /// Within valid JSON, a part of the wrong shape costs only that part.
  init(decoding bytes: [UInt8]) throws(FormatError) {
    self.init()
    var scanner: JSONScanner = JSONScanner(bytes)
    var hasVersion: Bool = false
    var current: SavedStack = SavedStack()
    var forward: SavedStack = SavedStack()
    try scanner.members { (key, scanner) throws(FormatError) in
      switch key {
      case "version":
        let text: String = try scanner.text()
        if let number = Double(text), number > Double(Self.version) { throw .newerVersion(text) }
        hasVersion = Int(text) == Self.version
      case "root": root = try scanner.place()
      case "app": storage = try scanner.place()
      case "forward":
        try scanner.members { (key, scanner) throws(FormatError) in try forward.read(key, from: &scanner) }
      default: try current.read(key, from: &scanner)
      }
    }
    try scanner.finish()
    guard hasVersion else { throw .missing("version") }
    guard current.hasPath else { throw .missing("path") }
    path = try NavigationPath(items: current.items, places: current.places)
    future = (try? NavigationPath(items: forward.items, places: forward.places, on: path)) ?? path
  }
}

/// A "path" and the "screens" that run beside it.
private struct SavedStack {
  var hasPath: Bool = false
  var items: [String] = []
  var places: [Place] = []

  mutating func read(_ key: String, from scanner: inout JSONScanner) throws(FormatError) {
    switch key {
    case "path":
      hasPath = try scanner.elements { (scanner) throws(FormatError) in
        guard items.count < 2 * SavedState.maximumEntries else { throw .tooDeep }
        items.append(try scanner.text())
      }
    case "screens":
      try scanner.elements { (scanner) throws(FormatError) in
        guard places.count < SavedState.maximumEntries else { throw .tooDeep }
        places.append(try scanner.place())
      }
    default: try scanner.skip()
    }
  }
}

extension JSONScanner {
  fileprivate mutating func place() throws(FormatError) -> Place {
    var contents: Place.Contents = Place.Contents()
    try members { (key, scanner) throws(FormatError) in
      switch key {
      case "title": contents.title = try scanner.stringOrSkip()
      case "state":
        try scanner.members { (key, scanner) throws(FormatError) in
          contents.values[key] = try scanner.stringOrSkip()
        }
      default: try scanner.skip()
      }
    }
    return Place(contents)
  }
}
