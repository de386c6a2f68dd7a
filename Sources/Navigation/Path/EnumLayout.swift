/// Reads and constructs the cases of a non-Codable enum, using the compiler's reflection metadata.
///
/// `Mirror` can read a case, but the standard library has no way to construct one. The offsets are those of
/// Swift's stable ABI. A state file can only pick a case by name and supply JSON for its associated values;
/// it never supplies a type name or raw memory.
struct EnumLayout {
  private struct Case {
    let name: String
    /// The mangled type name of the case's associated values, if it has any.
    let payload: UnsafeRawPointer?
    let isIndirect: Bool
  }

  private typealias ReadTag = @convention(c) (_ value: UnsafeRawPointer, _ type: UnsafeRawPointer) -> UInt32
  private typealias WriteTag =
    @convention(c) (UnsafeMutableRawPointer, _ tag: UInt32, _ type: UnsafeRawPointer) -> Void

  private static let enumKind: Int = 0x201
  private static let tupleKind: Int = 0x301
  private static let genericFlag: UInt32 = 0x80
  private static let word: Int = MemoryLayout<Int>.size

  private let type: Any.Type
  private let metadata: UnsafeRawPointer
  /// The value witnesses that read, strip and write a value's tag, which is its index in `cases`.
  private let tagFunctions: UnsafeRawPointer
  private let cases: [Case]

  /// Returns nil unless `type` is a non-generic enum.
  init?(of type: Any.Type) {
    self.type = type
    guard let metadata = Self.metadata(of: type, ifKind: Self.enumKind) else { return nil }
    self.metadata = metadata
    let descriptor: UnsafeRawPointer = (metadata + Self.word).load(as: UnsafeRawPointer.self)
    guard descriptor.load(as: UInt32.self) & Self.genericFlag == 0,
      let fields = (descriptor + 16).relativeTarget
    else { return nil }
    tagFunctions = (metadata - Self.word).load(as: UnsafeRawPointer.self) + 10 * Self.word + 8
    cases = (0..<Int((fields + 12).load(as: UInt32.self))).map { number in
      let record: UnsafeRawPointer = fields + 16 + 12 * number
      let name: String? = (record + 8).relativeTarget.map {
        String(cString: $0.assumingMemoryBound(to: CChar.self))
      }
      return Case(
        name: name ?? "", payload: (record + 4).relativeTarget,
        isIndirect: record.load(as: UInt32.self) & 1 != 0)
    }
  }

  /// Returns a value's case name followed by the JSON of each associated value.
  ///
  /// Returns nil if an associated value cannot be saved.
  func parts(of value: Any) -> [String]? {
    func tag<Value>(of value: Value) -> UInt32 {
      withUnsafePointer(to: value) { tagFunctions.load(as: ReadTag.self)($0, metadata) }
    }
    let chosen: Case = cases[Int(_openExistential(value, do: tag))]
    guard chosen.payload != nil else { return [chosen.name] }
    guard !chosen.isIndirect, let payload = Mirror(reflecting: value).children.first?.value else {
      return nil
    }
    let values: [Any] = Self.elements(of: payload)
    let texts: [String] = values.compactMap { ValueType.of(Swift.type(of: $0)).encodeOrName($0) }
    return texts.count == values.count ? [chosen.name] + texts : nil
  }

  /// Rebuilds a value from the output of `parts(of:)`, if the enum still has a matching case.
  func value(from parts: [String]) -> Any? {
    guard let tag = cases.firstIndex(where: { $0.name == parts.first }), let slots = slots(of: cases[tag]),
      slots.count == parts.count - 1
    else { return nil }
    let values: [Any] = zip(slots, parts.dropFirst()).compactMap { ValueType.of($0.type).decode($1) }
    guard values.count == slots.count else { return nil }
    func make<Value>(_: Value.Type) -> Any {
      let memory: UnsafeMutablePointer<Value> = .allocate(capacity: 1)
      defer { memory.deallocate() }
      for (slot, value) in zip(slots, values) {
        func store<Part>(_ part: Part) {
          (UnsafeMutableRawPointer(memory) + slot.offset).initializeMemory(
            as: Part.self, repeating: part, count: 1)
        }
        _openExistential(value, do: store)
      }
      (tagFunctions + 2 * Self.word).load(as: WriteTag.self)(memory, UInt32(tag), metadata)
      return memory.move()
    }
    // Writing raw memory is safe only if each value has exactly the type of its slot.
    guard zip(slots, values).allSatisfy({ $0.type == Swift.type(of: $1) }) else { return nil }
    let made: Any = _openExistential(type, do: make)
    return Self.reflects(made, as: cases[tag].name, holding: values) ? made : nil
  }

  /// Whether Swift's own reflection sees the case and the types that were meant, as it would not if the layout
  /// had changed.
  private static func reflects(_ value: Any, as name: String, holding values: [Any]) -> Bool {
    guard let (label, payload) = Mirror(reflecting: value).children.first else {
      let hidesName: Bool = value is any CustomStringConvertible || value is any CustomDebugStringConvertible
      return values.isEmpty && (hidesName || String(describing: value) == name)
    }
    return label == name
      && elements(of: payload).elementsEqual(values) { Swift.type(of: $0) == Swift.type(of: $1) }
  }

  private static func elements(of payload: Any) -> [Any] {
    let mirror = Mirror(reflecting: payload)
    return mirror.displayStyle == .tuple ? mirror.children.map(\.value) : [payload]
  }

  private static func metadata(of type: Any.Type, ifKind kind: Int) -> UnsafeRawPointer? {
    UnsafeRawPointer(bitPattern: Int(bitPattern: ObjectIdentifier(type))).flatMap {
      $0.load(as: Int.self) == kind ? $0 : nil
    }
  }

  /// Returns the byte offset and the type of each of a case's associated values.
  private func slots(of chosen: Case) -> [(offset: Int, type: Any.Type)]? {
    guard let name = chosen.payload?.assumingMemoryBound(to: UInt8.self) else { return [] }
    // `strlen` would stop early: a mangled name embeds 4- or 8-byte references that may contain zeros.
    var length: Int = 0
    while name[length] != 0 {
      switch name[length] {
      case ..<0x18: length += 5
      case ..<0x20: length += 1 + Self.word
      default: length += 1
      }
    }
    guard !chosen.isIndirect,
      let payload = _getTypeByMangledNameInContext(
        name, UInt(length), genericContext: nil, genericArguments: nil)
    else { return nil }
    let isTuple: Bool = Self.metadata(of: payload, ifKind: Self.tupleKind) != nil
    return isTuple ? StoredField.all(in: payload).map { ($0.offset, $0.type) } : [(0, payload)]
  }
}

extension UnsafeRawPointer {
  /// The address that the 32-bit relative pointer stored here points to, or nil if it is zero.
  fileprivate var relativeTarget: UnsafeRawPointer? {
    let offset = Int(load(as: Int32.self))
    return offset == 0 ? nil : self + offset
  }
}
