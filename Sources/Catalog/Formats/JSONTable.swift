/// JSON objects as rows, with a column for each key that any of them has.
///
/// The members of a nested object are columns too, named like `price.amount`, and so are those of variants.
struct JSONTable: Table {
  let text: PaddedText
  private(set) var headers: [String] = []
  private let shape: JSONShape
  private let limits: Limits
  /// Each column's number, by a hash of its key.
  private var columns: [UInt64: Int] = [:]
  private var variantColumns: Set<Int> = []

  var start: Int { shape.start }

  /// Reads the whole text once to learn its keys.
  init(_ text: PaddedText, shape: JSONShape, limits: Limits, progress: (Double) -> Void) throws(Fault) {
    self.text = text
    self.shape = shape
    self.limits = limits
    var columns: [UInt64: Int] = [:]
    var headers: [String] = []
    var variantColumns: Set<Int> = []
    var arrays: [Cell] = []
    func learn(_ parent: Cell?, _ key: Cell, _ value: Cell) {
      guard columns.count <= limits.columns else { return }
      let hash: UInt64 = Self.hash(parent, key)
      let column: Int = columns[hash] ?? headers.count
      if column == headers.count {
        columns[hash] = column
        headers.append(((parent.map { $0.string + "." } ?? "") + key.string).singleLine)
        if Vocabulary.meanings(of: headers[column]).first?.role == .variants { variantColumns.insert(column) }
      }
      if value.form == .structure, variantColumns.contains(column) { arrays.append(value) }
    }
    var cursor: Int = start
    for count in 1... {
      if case .end = try read(at: &cursor, member: learn) { break }
      for var offset in arrays.flatMap(objects) { _ = try read(at: &offset, member: learn) }
      arrays.removeAll()
      guard columns.count <= limits.columns else {
        throw .tooManyColumns(line: text.line(at: cursor - 1), limit: limits.columns)
      }
      if count % 1024 == 0 { progress(Double(cursor) / Double(text.count)) }
    }
    guard !headers.isEmpty else { throw .noObjects }
    self.columns = columns
    self.headers = headers
    self.variantColumns = variantColumns
  }

  func read(at cursor: inout Int, into cells: inout [Cell]) throws(Fault) -> RowOutcome {
    cells.removeAll(keepingCapacity: true)
    return try read(at: &cursor) { parent, key, value in
      guard !value.isEmpty, let column: Int = columns[Self.hash(parent, key)] else { return }
      cells.append(Cell(raw: value.raw, column: column, form: value.form))
    }
  }

  func nestedRows(in cells: [Cell]) -> [Int] {
    cells.filter { $0.form == .structure && variantColumns.contains($0.column) }.flatMap(objects)
  }

  /// Returns the offsets of the objects in an array that has already been validated.
  private func objects(in array: Cell) -> [Int] {
    guard let first = array.raw.baseAddress else { return [] }
    var scanner = JSONScanner(text, at: first - text.base, limits: limits)
    var offsets: [Int] = []
    try? scanner.elements { (scanner) throws(JSONScanner.Stop) in
      if scanner.peek() == ASCII.openBrace { offsets.append(scanner.offset) }
      try scanner.skip()
    }
    return offsets
  }

  private static func hash(_ parent: Cell?, _ key: Cell) -> UInt64 {
    key.withText { StableHash.of($0, seed: parent?.hash ?? 0) }
  }

  private func read(
    at cursor: inout Int, member: (_ parent: Cell?, _ key: Cell, _ value: Cell) -> Void
  ) throws(Fault) -> RowOutcome {
    var scanner = JSONScanner(text, at: cursor, depth: shape.depth, limits: limits)
    defer { cursor = scanner.offset }
    let isLines: Bool = shape.depth == 0
    scanner.skipRemarks()
    let first: UInt8? = scanner.peek()
    let offset: Int = scanner.offset
    if isLines, first == nil { return .end }
    if !isLines, scanner.take("]") {
      scanner.skipRemarks()
      guard shape.depth > 1 || scanner.peek() == nil else {
        throw scanner.fault(.expected("the end of the file"), in: text, limits: limits)
      }
      return .end
    }
    do throws(JSONScanner.Stop) {
      if first == ASCII.openBrace {
        try readObject(&scanner, parent: nil, member: member)
      } else {
        _ = try scanner.value()
      }
      guard scanner.take(",") || isLines || scanner.peek() == ASCII.closeBracket else {
        throw .expected("a comma or a closing bracket")
      }
      if first == ASCII.openBrace { return .row(offset: offset) }
      if isLines { scanner.skipLine(from: offset) }
      return .skipped(offset: offset, reason: .notAnObject)
    } catch {
      guard isLines, case .expected = error else { throw scanner.fault(error, in: text, limits: limits) }
      scanner.skipLine(from: offset)
      return .skipped(offset: offset, reason: .badJSON)
    }
  }

  private func readObject(
    _ scanner: inout JSONScanner, parent: Cell?, member: (Cell?, Cell, Cell) -> Void
  ) throws(JSONScanner.Stop) {
    try scanner.members { (scanner: inout JSONScanner, key: JSONString) throws(JSONScanner.Stop) in
      if parent == nil, scanner.peek() == ASCII.openBrace {
        return try readObject(&scanner, parent: Cell(key), member: member)
      }
      let value: Cell = try scanner.value()
      guard value.raw.count <= limits.fieldBytes else { throw .tooLarge }
      member(parent, Cell(key), value)
    }
  }
}
