import Foundation
import TerminalUI
import TerminalUITesting
import Testing

@Observable private final class NumberStore {
  private let file = URL.stateDirectory.appending(path: "numbers")
  var path: [Int] { didSet { try? JSONEncoder().encode(path).write(to: file) } }

  init() {
    path = (try? JSONDecoder().decode([Int].self, from: Data(contentsOf: file))) ?? []
  }
}

@Observable private final class MixedStore {
  private let file = URL.stateDirectory.appending(path: "mixed")
  var path: NavigationPath {
    didSet {
      guard let codable = path.codable else { return }
      try? JSONEncoder().encode(codable).write(to: file)
    }
  }

  init() {
    let saved = try? JSONDecoder().decode(
      NavigationPath.CodableRepresentation.self, from: Data(contentsOf: file))
    path = saved.map { NavigationPath($0) } ?? NavigationPath()
  }
}

private struct Dice: View {
  let number: Int

  var body: some View {
    let next = Int.random(in: 1...1000)
    List {
      Button("Nothing") {}
      NavigationLink("Roll \(next)", value: next)
    }
    .navigationTitle("\(number)")
  }
}

private struct ArrayApp: App {
  @State private var store = NumberStore()

  var body: some Scene {
    WindowGroup {
      NavigationStack(path: $store.path) {
        Dice(number: 0).navigationDestination(for: Int.self) { Dice(number: $0) }
      }
    }
  }
}

private struct PathApp: App {
  @State private var store = MixedStore()

  var body: some Scene {
    WindowGroup {
      NavigationStack(path: $store.path) {
        Dice(number: 0).navigationDestination(for: Int.self) { Dice(number: $0) }
      }
    }
  }
}

/// The author's own store saves in `didSet` and loads in `init`.
@MainActor
struct OwnStoreTests {
  @Test(arguments: [true, false])
  func pushesTheValueOnScreenAndResumes(usesArray: Bool) async throws {
    let pilot = usesArray ? await Pilot(ArrayApp.self) : await Pilot(PathApp.self)
    var rolled = ["0"]
    for _ in 1...3 {
      await pilot.press(.downArrow)
      rolled.append(String(try #require(pilot.selection).dropFirst(5)))
      await pilot.press(.return)
    }
    await pilot.press(.escape)
    await pilot.relaunch()
    #expect(pilot.trail == rolled.dropLast().joined(separator: " › "))
    #expect(pilot.selection?.hasPrefix("Roll") == true)
    await pilot.press("]")
    #expect(pilot.trail == rolled.joined(separator: " › "))
    await pilot.press("~")
    await pilot.relaunch()
    #expect(pilot.trail == "0")
  }
}
