import TestSupport
import Testing

@testable import TerminalUI

@MainActor
struct PathReconcilerTests {
  /// An app's array, and the saved stack that follows it.
  @MainActor final class Stack {
    var values: [Int] = []
    var refusesWrites = false
    let saved = SavedStack()
    lazy var source = PathSource(
      Binding(get: { self.values }, set: { if !self.refusesWrites { self.values = $0 } }))
    lazy var reconciler = PathReconciler(saved, following: source)

    var entries: [Entry] { saved.path.entries }

    @discardableResult func follow(_ new: [Int]? = nil) -> Bool {
      values = new ?? values
      return reconciler.follow(source)
    }

    func push(_ value: some Hashable) -> Entry? {
      var path = saved.path
      path.append(value)
      defer { follow() }
      return reconciler.propose(path, to: source)
    }
  }

  let stack = Stack()

  @Test(arguments: 0..<20)
  func theLongestRunOfEqualValuesKeepsItsEntries(seed: Int) {
    var random = SeededGenerator(seed: UInt64(seed))
    for _ in 0..<30 {
      let (old, entries) = (stack.values, stack.entries)
      let new = old.prefix(random.below(6)) + (0..<random.below(3)).map { _ in random.below(3) }
      stack.follow(Array(new))
      let shared = zip(old, new).prefix { $0 == $1 }.count
      #expect(stack.entries.map { $0.value(as: Int.self) } == Array(new))
      #expect(zip(entries, stack.entries).prefix { $0 === $1 }.count == shared)
    }
  }

  @Test func aProposalCountsOnlyIfTheAppTakesIt() {
    stack.follow([1])
    #expect(stack.push(2) == nil)
    #expect(stack.values == [1, 2])
    #expect(stack.entries.count == 2)
    stack.refusesWrites = true
    #expect(stack.push(3) == nil)
    #expect(stack.entries.count == 2)
  }

  @Test func aValueOfAnotherTypeIsRefused() {
    stack.follow([1])
    #expect(stack.push("word")?.typeName == "Swift.String")
    #expect(stack.values == [1])
    #expect(stack.entries.count == 1)
  }

  @Test func aPushedViewIsNoPartOfTheAppsPathAndGoesWithTheValueBelow() {
    stack.follow([1])
    #expect(stack.push(PushedView(source: ViewID("link"))) == nil)
    #expect(stack.values == [1])
    #expect(stack.entries.count == 2)
    stack.follow([1, 2])
    #expect(stack.entries.map(\.isPushedView) == [false, true, false])
    stack.follow([])
    #expect(stack.entries.isEmpty)
  }

  @Test func aPathThatArrivesLateFindsItsSavedScreens() {
    stack.saved.move(to: NavigationPath([1, 2]))
    let left = stack.entries
    #expect(!stack.follow([]))
    #expect(stack.follow([1, 2]))
    #expect(stack.entries.map(ObjectIdentifier.init) == left.map(ObjectIdentifier.init))
  }

  @Test func aSavedPathIsGivenUpToTheFirstValueThatDoesNotFit() {
    var path = NavigationPath([1])
    path.append("word")
    path.append(3)
    stack.saved.move(to: path)
    #expect(!stack.reconciler.give(stack.saved.paths, to: stack.source))
    stack.follow()
    #expect(stack.values == [1])
    #expect(stack.entries.count == 1)
  }
}
