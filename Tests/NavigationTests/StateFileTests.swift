import Foundation
import TestSupport
import Testing

@testable import Navigation

struct StateFileTests {
  let folder: Folder
  let fixture: String
  var file: String { folder["stack.json"] }

  init() throws {
    folder = try Folder()
    fixture = String(decoding: try Self.bytes(ofVersion: 1), as: UTF8.self)
  }

  @Test func version1OpensWholeAndIsSavedInTodaysFormat() throws {
    let router = Router(file: try folder.write(fixture, to: "stack.json"))
    #expect(router.path.map(\.typeName) == ["Crumbs.Products", "Crumbs.Product", "Swift.String"])
    #expect(router.save())
    let expected = #"""
      {"version":3,
      "path":["Swift.String","\"spices\"", "Crumbs.Product","{\"id\":\"ground-cumin\"}", "Crumbs.Products","{}"],
      "screens":[{"title":"Search: spices ground","focus":{"id":"list0"},"storage":{"query":"spices ground"},
      "lists":{"list0":{"row":2,"element":"ground-turmeric"}},"fields":{"field0":{"cursor":2}}},
      {"title":"Ground cumin, 45 g"},
      {"title":"Products","lists":{"list0":{"row":1,"element":"ground-cumin"}}}],
      "root":{"lists":{"list0":{"row":4}}},
      "forward":{"path":["Swift.Int","7"],"screens":[{"title":"Number: 7"}]},
      "app":{"storage":{"example":"true"}}}
      """#
    #expect(try Self.members(of: #require(folder.read("stack.json")).utf8) == Self.members(of: expected.utf8))
  }

  @Test(arguments: [2, 3, 4])
  func aFileIsWrittenBackUnchangedButForItsVersionAndItsLabels(version: Int) throws {
    let bytes = try Self.bytes(ofVersion: version)
    let hashed = String(decoding: bytes, as: UTF8.self).replacing(/"name": ?"([^"#][^"]*)"/) { name in
      #""name":"\#(ViewID(hashing: Self.hashingLabels(in: String(name.1))).text)""#
    }
    // Screens that could not be saved are now one entry without a value.
    let expected = Self.hashingLabels(in: hashed).replacing(
      /"path":\[\],\s*"screens":\[\],\s*"cut":true/, with: #""path":["","null"],"screens":[{"digest":""}]"#)
    #expect(try Self.members(of: SavedWindow(decoding: bytes).encoded()) == Self.members(of: expected.utf8))
  }

  @Test(arguments: [0, 5, 30])
  func aFileWithTooManyTabsOpensWithNine(current: Int) throws {
    let tabs = Array(repeating: #"{"path":[]}"#, count: 20).joined(separator: ",")
    let text = #"{"version":4,"path":["Swift.Int","1"],"tab":\#(current),"tabs":[\#(tabs)]}"#
    let stack = try SavedWindow(decoding: Array(text.utf8)).stack
    #expect(stack.allTabs.count == 9)
    #expect(stack.path.count == 1)
  }

  static func hashingLabels(in text: String) -> String {
    text.replacing(/(field|choice|value):([^"\\]+)/) { ViewID.name(String($0.1), titled: String($0.2)) }
  }

  /// Each value in a file with the keys that lead to it, apart from the version and any empty text.
  static func members(of file: some Sequence<UInt8>) throws -> [String] {
    func lines(_ value: Any, at place: String) -> [String] {
      switch value {
      case let object as [String: Any]: object.flatMap { lines($1, at: "\(place).\($0)") }
      case let array as [Any]: array.enumerated().flatMap { lines($1, at: "\(place)[\($0)]") }
      default: place == ".version" || value as? String == "" ? [] : ["\(place) = \(value)"]
      }
    }
    return lines(try JSONSerialization.jsonObject(with: Data(file)), at: "").sorted()
  }

  static func bytes(ofVersion version: Int) throws -> [UInt8] {
    Array(
      try Data(
        contentsOf: Checkout.root.appending(path: "Tests/NavigationTests/Fixtures/version-\(version).json")))
  }

  @Test(arguments: [
    #"{"version": 5, "path": []}"#, #"{"path": {"new": 1}, "version": 7}"#,
  ])
  func aNewerFileIsNeverTouched(contents: String) throws {
    let router = Router(file: try folder.write(contents, to: "stack.json"))
    router.append(1)
    #expect(!router.save())
    router.createNew()
    #expect(router.fault?.description.contains("newer release") == true)
    #expect(folder.read("stack.json") == contents)
  }

  @Test func damagedFilesAreSetAsideAndNeverOverAnEarlierOne() throws {
    let damaged = ["", String(fixture.prefix(90)), "[]", #"{"version":1,"path":["odd"]}"#]
    for contents in damaged {
      let router = Router(file: try folder.write(contents, to: "stack.json"))
      #expect(router.count == 0)
      #expect(router.recoveryNotice?.contains("set aside") == true)
    }
    #expect(["", "-2", "-3", "-4"].map { folder.read("stack.json.damaged\($0)") } == damaged)
  }

  @Test func aDamagedEntryCostsOnlyItself() throws {
    let json =
      #"{"version":1,"path":["Swift.Int","3",null,{"a":1},"Swift.Int","1"],"screens":[{"title":"Top"},7]}"#
    let router = Router(file: try folder.write(json, to: "stack.json"))
    #expect(router.path.map { $0.value(as: Int.self) } == [1, nil, 3])
    #expect(router.path.top?.screen.state.title == "Top")
    #expect(router.recoveryNotice == nil)
  }

  @Test func aFolderAFifoOrADeviceIsLeftAlone() throws {
    mkdir(folder["folder"], 0o700)
    mkfifo(folder["fifo"], 0o600)
    symlink("/dev/null", folder["device"])
    for name in folder.names {
      let router = Router(file: folder[name])
      router.append(1)
      #expect(!router.save())
      #expect(router.fault?.description.contains("not a regular file") == true)
    }
    #expect(folder.names == ["device", "fifo", "folder"])
  }

  @Test func aSymbolicLinkAndTheFilesModeSurviveASave() throws {
    symlink("dotfiles/real.json", file)
    Router(file: file).append(1)
    chmod(folder["dotfiles/real.json"], 0o640)
    Router(file: file).append(2)
    #expect(try FileManager.default.destinationOfSymbolicLink(atPath: file) == "dotfiles/real.json")
    #expect(
      try FileManager.default.attributesOfItem(atPath: folder["dotfiles/real.json"])[.posixPermissions]
        as? UInt == 0o640)
    #expect(Router(file: file).count == 2)
  }

  @Test func savingResumesByItselfWhenItCan() async throws {
    try folder.write("in the way", to: "state")
    let router = Router(file: folder["state/stack.json"])
    router.append(1)
    #expect(!router.save())
    unlink(folder["state"])
    #expect(try await eventually { router.fault == nil && folder.read("state/stack.json") != nil })
  }

  @Test func aFileOverTheSizeLimitIsRefusedUnread() throws {
    truncate(try folder.write("", to: "stack.json"), FormatError.mostBytes + 1)
    let router = Router(file: file)
    #expect(router.fault?.description.contains("256 MB") == true)
    #expect(router.recoveryNotice == nil)
  }

  @Test func aPushPastTheLimitIsRefusedAndTheStackStays() throws {
    let router = Router(file: file)
    router.path = NavigationPath(1...10_000)
    router.append(0)
    #expect(router.count == 10_000)
    #expect(router.fault?.description.contains("10,000 screens at most, so go back") == true)
    router.removeLast()
    #expect(router.save())

    let tooDeep = try JSONEncoder().encode(NavigationPath(0...10_000))
    #expect(throws: FormatError.tooDeep) { try router.restore(from: tooDeep) }
    #expect(router.count == 9999)
  }

  @Test func anyTextSurvivesWritingAndReading() throws {
    let text = "\0\u{1B}[2J\n\"\\ é 🎈"
    let state = SavedWindow()
    state.app[\.storage][text] = text
    #expect(try SavedWindow(decoding: state.encoded()).app.state.storage == [text: text])
    let escaped = #"{"version":1,"path":[],"root":{"title":"\ud83c\udf88\u00e9\/\t"}}"#
    #expect(try SavedWindow(decoding: Array(escaped.utf8)).stack.root.state.title == "🎈é/\t")
  }

  @Test(.enabled(if: isSoaking), arguments: [1, 2]) func mutatedFilesAreRefusedOrRoundTrip(version: Int)
    throws
  {
    let bytes = try Self.bytes(ofVersion: version)
    var random = SeededGenerator(seed: 5)
    var opened = 0
    for _ in 0..<3000 {
      guard let state = try? SavedWindow(decoding: random.mutate(bytes)) else { continue }
      opened += 1
      #expect(try SavedWindow(decoding: state.encoded()).stack.future == state.stack.future)
    }
    #expect((100..<2900).contains(opened))
    #expect(throws: FormatError.self) { try SavedWindow(decoding: Array(repeating: 0x5B, count: 100_000)) }
  }
}
