import PlainFormats
import Terminal

/// Lists the marked places, and then those that were left recently.
struct PlacesPanel: View {
  private typealias Item = StackPlaces.Item

  /// The filter searches only this many titles from the top of each place's stack.
  private static let filteredTitles: Int = 50

  private let places: StackPlaces
  @State private var items: [Item]
  @State private var doomed: Item?
  @ScreenStorage("filter") private var filter: String = ""
  @Environment(\.dismiss) private var dismiss: DismissAction

  init(places: StackPlaces) {
    self.places = places
    _items = State(making: places.load)
  }

  var body: some View {
    let shown: [Item] = items.filter(matchesFilter)
    let isAsking = Binding(get: { doomed != nil }, set: { if !$0 { doomed = nil } })
    if items.isEmpty {
      ContentUnavailableView(
        "No places yet",
        description: Text("Press m on any screen to mark it. A stack that you leave behind is kept here too.")
      )
    } else {
      if shown.isEmpty { ContentUnavailableView("No places match") }
      List {
        section("Marked", shown.filter(\.isMarked))
        section("Recently left", shown.filter { !$0.isMarked })
      }
      .searchable(text: $filter, prompt: "Filter the places").searchKeyHelp("filter")
      .alert("Delete this place?", isPresented: isAsking, presenting: doomed) { item in
        Button("Delete", role: .destructive) {
          places.delete(item)
          items = places.load()
        }
      } message: {
        Text(places.title(atDepth: $0.depth, of: $0))
      }
    }
  }

  @ViewBuilder private func section(_ title: String, _ items: [Item]) -> some View {
    if !items.isEmpty {
      Section(title) {
        ForEach(items, content: row).rowAction("delete", key: "d") { offset, _ in doomed = items[offset] }
      }
    }
  }

  private func row(_ item: Item) -> some View {
    let titles = TrailPart(
      count: item.depth + 1, title: { places.title(atDepth: $0, of: item) }, jump: { _ in })
    return Button {
      dismiss()
      places.go(to: item)
    } label: {
      AnyView { _, nodes in nodes.append(TrailNode(Trail([titles]))) }
      Text(remark(on: item)).foregroundStyle(.secondary).hidden(whenNarrowerThan: 70)
      if let problem = item.problem { Text(problem).foregroundStyle(.yellow) }
      Text(Self.age(since: item.time)).foregroundStyle(.secondary).frame(width: 11, alignment: .trailing)
        .hidden(whenNarrowerThan: 60)
    }
  }

  /// Text that distinguishes places with the same breadcrumbs: short stored values and the forward count.
  private func remark(on item: Item) -> String {
    let title: String = places.title(atDepth: item.depth, of: item)
    let stored: [String] = item.visible.entry(atDepth: item.depth)?.screen[\.storage].values.sorted() ?? []
    let ahead: Int = item.stack.future.count - item.stack.path.count
    return
      (stored.filter { !$0.isEmpty && $0.count <= 12 && !title.contains($0) }
      + (ahead > 0 ? ["\(ahead.grouped) forward"] : []))
      .joined(separator: " · ")
  }

  private func matchesFilter(_ item: Item) -> Bool {
    guard !filter.isEmpty else { return true }
    let depths: some Collection<Int> = (0..<item.depth + 1).suffix(Self.filteredTitles)
    let trail: String = depths.map { places.title(atDepth: $0, of: item) }.joined(separator: " ").lowercased()
    return filter.lowercased().split(separator: " ").allSatisfy { trail.contains($0) }
  }

  private static func age(since time: Int) -> String {
    let minutes = Int(min(max(Date.now.timeIntervalSince1970 - Double(time), 0), 1e9) / 60)
    switch minutes {
    case 0: return "just now"
    case ..<60: return "\(minutes) min ago"
    case ..<(48 * 60): return "\(minutes / 60) h ago"
    default: return "\(minutes / (24 * 60)) d ago"
    }
  }
}

/// Breadcrumbs as a row of a list.
private final class TrailNode: Node {
  private let trail: Trail

  init(_ trail: Trail) {
    self.trail = trail
  }

  override func grows(_ axis: Axis) -> Bool { axis == .horizontal }

  override func size(fitting offer: Size) -> Size { Size(width: offer.width, height: 1) }

  override func draw(in rect: Rect, on canvas: Canvas) {
    canvas.clipped(to: rect) { trail.draw(in: rect, on: canvas) }
  }
}
