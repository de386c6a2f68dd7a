import SwiftUICompatibility

enum Shade: String {
  case pale, deep
}

final class Visit: ObservableObject {
  @Published var reason = ""
}

struct Booking: View {
  @StateObject private var visit = Visit()
  @State private var name = ""

  var body: some View {
    Form {
      TextField("Name", text: $name)
      TextField("Reason", text: $visit.reason)
      Text("Booking \(name) for \(visit.reason).")
    }
  }
}

struct Preferences: View {
  @AppStorage("loud") private var isLoud = false
  @AppStorage("shade") private var shade = Shade.pale
  @AppStorage("motto") private var motto: String?

  var body: some View {
    Button("Change") { (isLoud, shade, motto) = (true, .deep, "Be well") }
    Text("\(isLoud) \(shade.rawValue) \(motto ?? "none").")
  }
}

@main
struct Clinic: App {
  @State private var isBooking = false

  var body: some Scene {
    WindowGroup {
      TabView {
        Preferences().tabItem { Text("Preferences") }
        NavigationStack {
          List(1..<5) { room in
            NavigationLink("Room \(room)") {
              Button("Book") { isBooking = true }.navigationTitle("Room \(room)")
            }
          }
          .navigationTitle("Rooms")
        }
        .tabItem { Text("Rooms") }
      }
      .sheet(isPresented: $isBooking) { Booking() }
    }
    .restoresNavigation()
  }
}
