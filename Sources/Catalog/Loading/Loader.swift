/// The pass over a file's rows that gathers all that a catalogue keeps about them, apart from search.
struct Loader {
  let source: Source
  /// The offset of each product's row.
  private(set) var offsets: [Int] = []
  private(set) var idKeys: [IDIndex.Key] = []
  private(set) var categories: CategoryIndex.Builder = CategoryIndex.Builder()
  private(set) var prices: PriceSurvey = PriceSurvey()
  private(set) var hasBrands: Bool = false
  private var skipped: Tally = Tally()
  private var overlong: Tally = Tally()

  init(_ source: Source, limits: Limits, progress: (Double) -> Void) throws(Fault) {
    self.source = source
    let table: any Table = source.table
    let width: Int = table.headers.count
    let room: Int = source.likelyMostRows(within: limits)
    offsets.reserveCapacity(room)
    idKeys.reserveCapacity(room)
    var milestones: Milestones = Milestones(total: table.text.count)
    var followers: ArraySlice<Int> = source.variants.followers[...]
    var cells: [Cell] = []
    var cursor: Int = table.start
    while true {
      switch try table.read(at: &cursor, into: &cells) {
      case .end:
        return
      case .skipped(let offset, let reason):
        skipped.add(at: offset, reason.rawValue)
      case .row(let offset):
        if cells.count > width, cells.contains(where: { $0.column >= width && !$0.isEmpty }) {
          overlong.add(at: offset, "")
        }
        if followers.first == offset {
          followers.removeFirst()
        } else if !addProduct(cells, at: offset) {
          skipped.add(at: offset, SkipReason.nameless.rawValue)
          continue
        }
        if let price: Cell = source.layout.cell(.price, in: cells) { prices.add(price, at: offset) }
        if let sale: Cell = source.layout.cell(.sale, in: cells) { prices.add(sale, at: offset) }
      }
      guard offsets.count <= limits.products else { throw .tooManyProducts(limit: limits.products) }
      milestones.pass(cursor, progress)
    }
  }

  var warnings: [String] {
    let text: ByteBuffer = source.table.text
    let rowWarnings: [String?] = [
      offsets.isEmpty ? "The file has columns but no products." : nil,
      skipped.sentence(in: text, one: "row was skipped", many: "rows were skipped") { " \($0)" },
      overlong.sentence(
        in: text, one: "row has more cells than the header", many: "rows have more cells than the header"
      ) {
        _ in " may need quotes around a value that holds the separator"
      },
    ]
    return (rowWarnings + prices.warnings(in: text) + [source.encodingWarning]).compactMap { $0 }
  }

  /// Returns false for a row that has nothing to be called by.
  private mutating func addProduct(_ cells: [Cell], at offset: Int) -> Bool {
    guard let title: Cell = source.layout.titleCell(in: cells) else { return false }
    let id: Cell? = source.layout.idCell(in: cells)
    let brand: Cell? = source.layout.cell(.brand, in: cells)
    offsets.append(offset)
    idKeys.append(IDIndex.Key(id: id, title: title, brand: brand))
    categories.add(source.layout.cell(.category, in: cells))
    hasBrands = hasBrands || brand != nil
    return true
  }
}
