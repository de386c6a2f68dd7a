import SwiftUICompatibility
import TerminalUITesting
import Testing

@MainActor
struct PortedViewTests {
  @Test func lengthsArePointsAndDecorationCostsNoRoom() async {
    let pilot = await Pilot(columns: 40, rows: 12) {
      ZStack {
        LinearGradient(colors: [.orange, .pink], startPoint: .top, endPoint: .bottom).ignoresSafeArea()
        VStack(alignment: .leading, spacing: 20) {
          HStack(spacing: 20) {
            Image(systemName: "star.circle").resizable().frame(width: 30, height: 300)
            Text("Total \(4.5, specifier: "%.2f")").font(.system(size: 40, weight: .black)).foregroundColor(
              .white)
          }
          Image("harbour").resizable().scaledToFit().clipShape(.rect(cornerRadius: 8))
          Button("A label wider than its frame") {}.frame(width: 100, height: 44)
            .background(RoundedRectangle(cornerRadius: 8).fill(Color(.systemGray6))).buttonStyle(
              .borderedProminent
            )
            .overlay { Circle().stroke(.blue, lineWidth: 2) }
        }
        .padding(.horizontal, 20).padding().animation(.easeInOut(duration: 0.2).delay(1), value: 0)
      }
    }
    #expect(
      pilot.lines[2...4] == [
        "    ☆    Total 4.50", "", "    ▸ A label wider than its frame",
      ])
  }

  @Test func everyCellOfAGridOrASidewaysScrollCanBeReached() async {
    var pressed: [Int] = []
    let pilot = await Pilot {
      ScrollView {
        LazyVGrid(columns: [GridItem(.adaptive(minimum: 120))]) {
          ForEach(0..<30) { n in Button("Cell \(n)") { pressed.append(n) } }
        }
        ScrollView(.horizontal, showsIndicators: false) {
          LazyHStack(spacing: 12) {
            ForEach(30..<60) { n in Text("Card \(n)").onTapGesture { pressed.append(n) } }
          }
        }
      }
    }
    await pilot.type(String(repeating: "lj", count: 60))
    #expect(pressed == Array(0..<60))
  }

  @Test func symbolsAreNamedInHintsAndLeftOutOfTabs() async {
    var events: [String] = []
    let pilot = await Pilot {
      TabView {
        Text("Mail").tabItem {
          Image(systemName: "tray.full")
          Text("Inbox")
        }
        .toolbar {
          ToolbarItem(placement: .navigationBarTrailing) {
            Button(action: { events.append("add") }, label: { Image(systemName: "plus.circle") })
          }
          ToolbarItem(placement: .topBarLeading) {
            Menu("Sort") { Button("By date") { events.append("date") } }
          }
        }
      }
    }
    #expect(pilot.lines[0] == " [1 Inbox]")
    #expect(pilot.lines[23].hasPrefix(" a add  s sort"))
    await pilot.press("a", "s", .return)
    #expect(events == ["add", "date"])
  }

  @Test func theOlderNavigationSpellingsWork() async {
    struct Second: View {
      @Environment(\.presentationMode) var mode
      var body: some View {
        Button("Done") { mode.wrappedValue.dismiss() }.navigationBarTitle("Second", displayMode: .inline)
      }
    }
    struct First: View {
      @State var isActive = false
      var body: some View {
        NavigationView {
          Button("Go") { withAnimation { isActive = true } }
            .background(NavigationLink(destination: Second(), isActive: $isActive) { EmptyView() })
            .navigationBarTitle("First")
        }
      }
    }
    let pilot = await Pilot { First() }
    await pilot.press(.return)
    #expect(pilot.lines[0] == " First › Second")
    await pilot.press(.return)
    #expect(pilot.lines[0] == " First")
  }

  @Test(arguments: [false, true])
  func rowsAreDeletedAndMovedByKeys(isBuiltAhead: Bool) async {
    struct Fruits: View {
      let isBuiltAhead: Bool
      @State var names = ["fig", "lime", "pear", "plum"]
      var body: some View {
        let rows =
          isBuiltAhead
          ? ForEach(names, id: \.self) { name in Group { Text(name) } }
          : ForEach(names, id: \.self) { Text($0) }
        List {
          rows.onDelete { names.remove(atOffsets: $0) }.onMove { names.move(fromOffsets: $0, toOffset: $1) }
            .padding(.leading)
        }
        .toolbar { EditButton() }
      }
    }
    let pilot = await Pilot { Fruits(isBuiltAhead: isBuiltAhead) }
    await pilot.press("K", "j", .deleteForward, "J", "J", "k", "K")
    #expect(pilot.lines[2...5] == [" ▸  plum", "    fig", "    pear", ""])
  }

  @Test func aStepperStaysInItsBoundsAndAnOlderAlertAsks() async {
    struct Guests: View {
      @State var count = 1
      @State var isAsking = false
      var body: some View {
        ZStack {
          Color.black.opacity(0.4).ignoresSafeArea()
          Stepper("Guests \(count)", value: $count, in: 0...2)
        }
        .refreshable { isAsking = true }
        .alert(isPresented: $isAsking) {
          Alert(
            title: Text("Clear?"), primaryButton: .destructive(Text("Clear")) { count = 0 },
            secondaryButton: .cancel())
        }
      }
    }
    let pilot = await Pilot { Guests() }
    await pilot.press(.return, .return, "r")
    #expect(pilot.lines[2].hasPrefix(" Guests 2"))
    #expect(pilot.screen.contains("▸ Cancel"))
    await pilot.press(.leftArrow, .return)
    #expect(pilot.lines[2].hasPrefix(" Guests 0"))
  }

  @Test func coloursThatLookAlikeAreStillDifferentValuesAndTheDocumentsFolderExists() async {
    #expect(Set([Color.orange, .yellow, .brown]).count == 3)
    let pilot = await Pilot {
      Text("\(FileManager.default.isWritableFile(atPath: URL.documentsDirectory.path))")
    }
    #expect(pilot.lines[2] == " true")
  }
}
