import Navigation
import TestSupport
import Testing

private struct Hidden: Hashable, Codable { var id: Int }
private struct Box<Content: Hashable & Codable>: Hashable, Codable { var content: Content }
private struct Plain: Hashable {}
private struct Renamed: Codable, StableNavigationName {
  static let navigationName = "Shop.Article"
  static let formerNavigationNames = ["Shop.Post"]
  var id: Int
}

private func decode(_ json: String) throws -> NavigationPath {
  NavigationPath(try JSONDecoder().decode(NavigationPath.CodableRepresentation.self, from: Data(json.utf8)))
}

private func items(_ path: NavigationPath) throws -> [String] {
  try JSONDecoder().decode([String].self, from: JSONEncoder().encode(try #require(path.codable)))
}

struct PathTests {
  @Test func encodesInSwiftUIsFormatTopFirst() throws {
    var path = NavigationPath([1])
    path.append("text")
    #expect(try items(path) == ["Swift.String", "\"text\"", "Swift.Int", "1"])
    #expect(try items(NavigationPath()) == [])
  }

  @Test func canBeIteratedIndexedAndAskedByType() throws {
    let path = try decode(#"["Swift.String","\"a\"","Swift.Int","1"]"#)
    #expect(path.map(\.typeName) == ["Swift.Int", "Swift.String"])
    #expect(path[0].value(as: Int.self) == 1)
    #expect(path[0].value(as: Double.self) == nil)
    #expect(path.last?.value(as: String.self) == "a")
  }

  @Test func removingTooManyOrANegativeNumberDoesNotTrap() {
    var path = NavigationPath([1, 2])
    path.removeLast(.min)
    #expect(path.count == 2)
    path.removeLast(.max)
    #expect(path.isEmpty)
  }

  @Test func aCodableValueSavesThroughAHashableOnlyGeneric() throws {
    func push(_ value: some Hashable, on path: inout NavigationPath) { path.append(value) }
    var path = NavigationPath()
    push(Hidden(id: 1), on: &path)
    push(AnyHashable(2), on: &path)
    #expect(try items(path) == ["Swift.Int", "2", "NavigationTests.Hidden", #"{"id":1}"#])
    push(Plain(), on: &path)
    #expect(path.codable == nil)
    #expect(throws: EncodingError.self) { try JSONEncoder().encode(path) }
  }

  @Test func namesHoldNoAddressAndUseApplesNameForFoundation() {
    let path = NavigationPath([Box(content: Box(content: UUID()))])
    #expect(path[0].typeName == "NavigationTests.Box<NavigationTests.Box<Foundation.UUID>>")
  }

  @Test func aFormerNameStillDecodes() throws {
    #expect(try decode(#"["Shop.Post","{\"id\":4}"]"#) == NavigationPath([Renamed(id: 4)]))
    #expect(NavigationPath([Renamed(id: 4)])[0].typeName == "Shop.Article")
  }

  @Test func equalityComparesValuesAndTypes() {
    #expect(NavigationPath([1, 2]) == NavigationPath([1, 2]))
    #expect(NavigationPath([1, 2]) != NavigationPath([2, 2]))
    #expect(NavigationPath([1]) != NavigationPath([1.0]))
  }

  @Test(arguments: [
    (#"["Swift.Int"]"#, "odd count"), (#"{"a":1}"#, "not an array"), (#"["Swift.Int",1]"#, "item 2"),
  ])
  func malformedInputSaysWhatIsWrong(json: String, complaint: String) {
    #expect(
      "\(#expect(throws: DecodingError.self) { try decode(json) }.debugDescription)".contains(complaint))
    #expect(
      "\(#expect(throws: (any Error).self) { try Router().restore(from: Data(json.utf8)) }.debugDescription)"
        .contains(complaint))
  }

  @Test(.enabled(if: Checkout.hasShared, "../shared is not there"))
  func pathsSavedBySwiftUIRoundTrip() throws {
    let folder = Checkout.shared.appending(path: "swiftui-paths")
    let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).filter {
      $0.hasSuffix(".json")
    }
    #expect(names.count >= 4)
    for name in names {
      let data = try Data(contentsOf: folder.appending(path: name))
      #expect(
        try items(decode(String(decoding: data, as: UTF8.self)))
          == JSONDecoder().decode([String].self, from: data))
    }
  }

  @Test(.enabled(if: isSoaking)) func aVeryDeepPathIsIndexedAndReleasedWithoutRecursion() {
    let path = NavigationPath(repeatElement(Plain(), count: 300_000))
    #expect(path[123_456].value(as: Plain.self) == Plain())
  }

  @Test(arguments: 1...5 as ClosedRange<UInt64>)
  func randomOperationsAgreeWithAnArray(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let router = Router()
    var (model, ahead) = ([String](), [String]())
    for _ in 0..<300 {
      let number = random.below(5)
      switch random.below(12) {
      case 0, 1:
        router.removeLast(number)
        for _ in 0..<min(number, model.count) { ahead.append(model.removeLast()) }
      case 2:
        router.pop(to: number * 4)
        while model.count > number * 4 { ahead.append(model.removeLast()) }
      case 3, 4:
        router.forward()
        if let next = ahead.popLast() { model.append(next) }
      case 5:
        try router.restore(from: router.encoded())
        ahead = []
      default:
        model.append(random.awkwardText())
        router.append(model[model.count - 1])
        ahead = []
      }
      #expect(router.path.map { $0.value(as: String.self) } == model)
      #expect(try JSONDecoder().decode(NavigationPath.self, from: router.encoded()) == NavigationPath(model))
    }
  }
}
