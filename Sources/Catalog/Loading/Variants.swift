/// The rows that belong to another row's product, by a shared handle or by naming it as their parent.
///
/// Rows are known by their offsets, and may come in any order.
struct Variants {
  private var followersByLeader: [Int: [Int]] = [:]
  /// Every follower, in file order.
  private(set) var followers: [Int] = []

  init(table: any Table, layout: Layout, limits: Limits, progress: (Double) -> Void) throws(Fault) {
    guard layout.has(.handle) || layout.has(.parent) else { return }
    var survey: Survey = Survey(layout: layout)
    var milestones: Milestones = Milestones(total: table.text.count)
    var cells: [Cell] = []
    var cursor: Int = table.start
    reading: while true {
      switch try table.read(at: &cursor, into: &cells) {
      case .row(let offset): survey.add(cells, at: offset)
      case .skipped: break
      case .end: break reading
      }
      guard survey.leaders.count <= limits.products else { throw .tooManyProducts(limit: limits.products) }
      milestones.pass(cursor, progress)
    }
    for (offset, key): (Int, UInt64) in survey.followers {
      // A variation whose parent is not in the file stays a product of its own.
      guard let leader: Int = survey.leader(named: key) else { continue }
      followersByLeader[leader, default: []].append(offset)
      followers.append(offset)
    }
    followers.sort()
  }

  func followers(of leader: Int) -> [Int] { followersByLeader[leader] ?? [] }

  private struct Survey {
    let layout: Layout
    var leaders: [(offset: Int, id: UInt64?, hasTitle: Bool)] = []
    var followers: [(offset: Int, key: UInt64)] = []
    /// The handles, ids and SKUs by which leaders are known, and the leader for each.
    private var keys: KeyNumbering = KeyNumbering()
    private var leaderOfKey: [Int] = []

    init(layout: Layout) {
      self.layout = layout
    }

    func leader(named key: UInt64) -> Int? {
      keys.number(of: key).map { leaders[leaderOfKey[$0]].offset }
    }

    mutating func add(_ cells: [Cell], at offset: Int) {
      let id: UInt64? = layout.cell(.id, in: cells)?.hash
      let hasTitle: Bool = layout.cell(.title, in: cells) != nil
      if let handle: UInt64 = layout.cell(.handle, in: cells)?.hash {
        guard let index: Int = keys.number(of: handle).map({ leaderOfKey[$0] }) else {
          leaders.append((offset, id, hasTitle))
          return nameLastLeader(handle)
        }
        // Two ids are two products, whatever their handles.
        if id != nil, leaders[index].id != nil, id != leaders[index].id { return }
        let takesLead: Bool = hasTitle && !leaders[index].hasTitle
        followers.append((takesLead ? leaders[index].offset : offset, handle))
        if takesLead { leaders[index] = (offset, id, hasTitle) }
      } else if layout.has(.parent) {
        let sku: UInt64? = layout.cell(.sku, in: cells)?.hash
        let parent: UInt64? = layout.cell(.parent, in: cells)?.withText(Self.parentKey)
        if let parent: UInt64, parent != id, parent != sku { return followers.append((offset, parent)) }
        guard id != nil || sku != nil else { return }
        leaders.append((offset, id, hasTitle))
        if let id: UInt64 { nameLastLeader(id) }
        if let sku: UInt64 { nameLastLeader(sku) }
      }
    }

    private mutating func nameLastLeader(_ key: UInt64) {
      if keys.insert(key).isNew { leaderOfKey.append(leaders.count - 1) }
    }

    /// A parent is named by its SKU, its id or `id:` and its id; 0 means that there is none.
    private static func parentKey(_ text: Bytes) -> UInt64? {
      if text.elementsEqual("0".utf8) { return nil }
      return StableHash.of(text.starts(with: "id:".utf8) ? text.extracting(3...) : text)
    }
  }
}
