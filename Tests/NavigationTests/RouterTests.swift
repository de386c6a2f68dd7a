import Navigation
import Synchronization
import TestSupport
import Testing

private enum Outer {
  struct Inner<Value: Hashable & Codable>: Hashable, Codable { var value: Value }
}
private struct Secret: Hashable, Codable { var id = 1 }

struct RouterTests {
  let folder: Folder
  var file: String { folder["stack.json"] }

  /// What the disk holds.
  var saved: NavigationPath {
    var options = Router.Options()
    options.isReadOnly = true
    return Router(file: file, options: options).path
  }

  init() throws { folder = try Folder() }

  @Test func savesEachChangeWithoutBeingAsked() async throws {
    let router = Router(file: file)
    router.append(Route(path: "home"))
    #expect(try await eventually { folder.read("stack.json")?.contains("home") == true })
    #expect(saved == NavigationPath([Route(path: "home")]))
    #expect(try FileManager.default.attributesOfItem(atPath: file)[.posixPermissions] as? UInt == 0o600)
  }

  @Test func isObservable() {
    let router = Router()
    let changes = Mutex(0)
    withObservationTracking {
      _ = router.count
    } onChange: {
      changes.withLock { $0 += 1 }
    }
    router.append(1)
    #expect(changes.withLock { $0 } == 1)
  }

  @Test func nestedGenericPrivateAndFoundationTypesRestoreInANewProcess() async {
    let file = file
    await #expect(processExitsWith: .success) { [file = file as String] in
      let router = Router(file: file)
      router.append(Outer.Inner(value: [Secret()]))
      router.append(Secret())
      router.append(Date(timeIntervalSince1970: 5))
      router.append(URL(filePath: "/a b"))
    }
    let path = Router(file: file).path
    #expect(path.count == 4)
    #expect(path.first?.value(as: Outer.Inner<[Secret]>.self)?.value == [Secret()])
    #expect(path.dropFirst().first?.value(as: Secret.self) == Secret())
    #expect(path.dropFirst(2).first?.value(as: Date.self) == Date(timeIntervalSince1970: 5))
    #expect(path.last?.value(as: URL.self) == URL(filePath: "/a b"))
  }

  @Test func savesTheScreensBelowAValueThatIsNotCodableAndNamesIt() {
    struct Live: Hashable {}
    let router = Router(file: file)
    router.append(1)
    router.append(Live())
    router.append(2)
    #expect(router.fault?.description.contains("RouterTests.Live") == true)
    #expect(saved == NavigationPath([1]))
    router.pop(to: 1)
    #expect(router.fault == nil)
  }

  @Test func twoTypesThatClaimOneNameAreReported() {
    struct One: Codable, StableNavigationName { static let navigationName = "Same" }
    struct Two: Codable, StableNavigationName { static let navigationName = "Same" }
    let router = Router(file: file)
    router.append(One())
    router.append(Two())
    #expect(router.fault?.description.contains("two types claim the name Same") == true)
  }

  @Test func replacingKeepsTheOldFile() throws {
    let router = Router(file: file)
    router.append("old")
    router.replace(with: NavigationPath(["new"]))
    #expect(router.save())
    #expect(Router(file: folder["stack.json.previous"]).path == NavigationPath(["old"]))
    #expect(saved == NavigationPath(["new"]))
  }

  @Test func aFreshStartLeavesTheFileAloneUntilTheFirstPush() {
    Router(file: file).append("old")
    let before = folder.read("stack.json")
    var options = Router.Options()
    options.startsAtRoot = true
    #expect(Router(file: file, options: options).count == 0)
    #expect(folder.read("stack.json") == before)
    Router(file: file, options: options).append("new")
    #expect(folder.read("stack.json.previous") == before)
  }

  @Test func readOnlyNeverWritesLocksOrSetsAside() throws {
    try folder.write("{", to: "stack.json")
    var options = Router.Options()
    options.isReadOnly = true
    let router = Router(file: file, options: options)
    router.append(1)
    router.save()
    router.createNew()
    #expect(folder.names == ["stack.json"])
    #expect(folder.read("stack.json") == "{")
  }

  @Test func aRouterThatIsMadeAgainGetsItsFileBack() {
    var first: Router? = Router(file: file)
    first?.append(1)
    let second = Router(file: file)
    second.append(2)
    #expect(second.save())
    #expect(first?.count == 2)
    first = nil
    second.append(3)
    #expect(second.save())
    #expect(saved == NavigationPath([1, 2, 3]))
  }

  @Test func forwardHistorySurvivesARelaunch() {
    do {
      let router = Router(file: file)
      router.path = NavigationPath([1, 2, 3])
      router.removeLast(2)
    }
    let router = Router(file: file)
    router.forward()
    #expect(router.path == NavigationPath([1, 2]))
  }
}
