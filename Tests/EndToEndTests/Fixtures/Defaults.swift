import SwiftUICompatibility

/// Keeps one value in `UserDefaults` alone, and shares another between those and `@AppStorage`.
@main struct Defaults: App {
  @State private var count = UserDefaults.standard.integer(forKey: "count")
  @AppStorage("level") private var level = 0

  var body: some Scene {
    WindowGroup {
      Text(
        "Count \(count), level \(level), and \(UserDefaults.standard.integer(forKey: "level")) in the defaults."
      )
      .toolbar {
        Button("Count") {
          count += 1
          UserDefaults.standard.set(count, forKey: "count")
        }
        Button("Up") { level += 1 }
        Button("Max") { UserDefaults.standard.set(99, forKey: "level") }
        Button("Reset") { UserDefaults.standard.removeObject(forKey: "level") }
      }
    }
  }
}
