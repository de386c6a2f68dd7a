import Terminal

/// The rows that are ticked, in a list whose `selection` is a set.
@MainActor
struct ListTicks {
  /// The columns that a row's box takes.
  static let width: Int = 4

  /// Takes a row's tags and returns whether it is ticked, or nil if no tag has the selection's type.
  let isTicked: ([any Hashable]) -> Bool?
  /// The indices of the ticked rows.
  let ticked: (ListRows) -> [Int]
  let toggle: ([any Hashable]) -> Void
  /// Ticks all of some rows, or none.
  let tickAll: (ListRows?) -> Void
  /// Unticks the values whose rows have gone.
  let prune: (ListRows) -> Void
  let count: Int
  /// In a split view: makes a row the only ticked one, and goes on to the next column.
  let open: (([any Hashable]) -> Void)?

  init<Value: Hashable>(_ selection: Binding<Set<Value>>, in context: Context) {
    let text: TickText<Value> = context.node(context.id(of: "tick text")) { TickText() }
    let stored = StoredText(encode: text.encode, decode: text.decode)
    let kept: Binding<Set<Value>> = context.keeping(selection, as: stored, titled: "ticks", isSelection: true)
    let ticked: Set<Value> = selection.wrappedValue
    func value(in tags: [any Hashable]) -> Value? { tags.first(of: Value.self) }
    isTicked = { value(in: $0).map(ticked.contains) }
    count = ticked.count
    let watch: TickWatch = context.node(context.id(of: "ticks")) { TickWatch() }
    func indices(in rows: ListRows) -> [Int] {
      let found = (0..<rows.count).lazy.filter {
        rows.value(at: $0, as: Value.self).map(ticked.contains) == true
      }
      var indices: [Int] = []
      for index in found {
        indices.append(index)
        if indices.count == ticked.count { break }
      }
      return indices
    }
    func write(_ new: Set<Value>) {
      watch.isOwnChange = true
      kept.wrappedValue = new
    }
    watch.untick = { [graph = context.graph] in
      if !ticked.isEmpty { graph.later { selection.wrappedValue = [] } }
    }
    self.ticked = { ticked.isEmpty ? [] : indices(in: $0) }
    tickAll = { rows in
      write(Set((0..<(rows?.count ?? 0)).compactMap { rows?.value(at: $0, as: Value.self) }))
    }
    toggle = { if let value = value(in: $0) { write(text.toggling(value, in: ticked)) } }
    prune = { [screen = context.screen, revision = context.revision] rows in
      guard watch.needsCheck(of: rows, at: revision, on: screen), !ticked.isEmpty,
        case let present = indices(in: rows), present.count < ticked.count
      else { return }
      screen.graph.later { write(Set(present.compactMap { rows.value(at: $0, as: Value.self) })) }
    }
    open = context.environment[.goToNextColumn].map {
      [change = context.environment[.changeSelection]] advance in
      { tags in if let value = value(in: tags), change({ kept.wrappedValue = [value] }) { advance() } }
    }
  }

  func drawBox(for tags: [any Hashable], at point: Point, on canvas: Canvas) {
    guard let isTicked = isTicked(tags) else { return }
    let box = [Cell](isTicked ? "[x]" : "[ ]", isTicked ? Canvas.accent : Canvas.faint)
    canvas.write(box[...], x: point.x, y: point.y)
  }
}

/// Tells when a list's rows may have changed, so that ticking a row does not look through them all.
private final class TickWatch: ViewNode {
  var isOwnChange: Bool = false
  var untick: () -> Void = {}
  private var checked: (revision: Int, count: Int)?
  private var hasHadRows: Bool = false

  /// An app often shows a message in the place of a list that has no rows left.
  override func remove(_ reason: Removal) {
    if reason == .viewIsGone { untick() }
    untick = {}
  }

  func needsCheck(of rows: ListRows, at revision: Int, on screen: Screen) -> Bool {
    hasHadRows = hasHadRows || rows.count > 0
    // A resumed list may still be loading.
    guard hasHadRows, !screen.isJustRestored, screen.isRunning else { return false }
    let old: (revision: Int, count: Int)? = exchange(&checked, with: (revision, rows.count))
    return !exchange(&isOwnChange, with: false) && old?.revision != revision || old?.count != rows.count
  }
}

extension List {
  /// Creates a list whose rows Space ticks, with the tags or ids of the ticked ones in a binding.
  public init(selection: Binding<Set<some Hashable>>, @ViewBuilder content: () -> some View) {
    self.init(rows: content(), selection: ListSelection(selection))
  }

  /// Creates a list of identifiable elements, whose rows Space ticks.
  public init<Data: RandomAccessCollection>(
    _ data: Data, selection: Binding<Set<some Hashable>>,
    @ViewBuilder rowContent: @escaping (Data.Element) -> some View
  ) where Data.Element: Identifiable {
    self.init(rows: ForEach(data, content: rowContent), selection: ListSelection(selection))
  }

  /// Creates a list of elements that a key path tells apart, whose rows Space ticks.
  public init<Data: RandomAccessCollection, ID: Hashable>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<Set<some Hashable>>,
    @ViewBuilder rowContent: @escaping (Data.Element) -> some View
  ) {
    self.init(rows: ForEach(data, id: id, content: rowContent), selection: ListSelection(selection))
  }
}

/// A type-erased `selection` binding of a list.
@MainActor
struct ListSelection {
  private(set) var chooser: ((Context) -> ListChooser)?
  private(set) var ticks: ((Context) -> ListTicks)?

  init() {}

  init(_ one: Binding<(some Hashable)?>) {
    chooser = { ListChooser.of(one, in: $0) }
  }

  init(_ several: Binding<Set<some Hashable>>) {
    ticks = { ListTicks(several, in: $0) }
  }
}
