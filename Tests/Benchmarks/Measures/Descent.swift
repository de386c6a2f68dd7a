/// The cost of Down in two product lists, from their first rows.
struct Descent {
  private(set) var times: Samples = Samples()
  private(set) var bytesInView: Samples = Samples()
  private(set) var bytesScrolling: Samples = Samples()

  init(_ ours: (Program, Catalog), beside theirs: (Program, Catalog)) throws {
    func down(_ program: Program, _ catalog: Catalog, to index: Int) throws -> (time: Double, bytes: Double) {
      let before: Int = program.bytesWritten
      let time: Double = try program.time(Key.down) { $0.isList(at: index, of: catalog) }
      return (time, Double(program.bytesWritten - before))
    }
    for index: Int in 1..<min(ours.1.count, theirs.1.count, 150) {
      let our: (time: Double, bytes: Double) = try down(ours.0, ours.1, to: index)
      let their: (time: Double, bytes: Double) = try down(theirs.0, theirs.1, to: index)
      times.add(crumbs: our.time, baseline: their.time)
      if index < Screen.productLines.count {
        bytesInView.add(crumbs: our.bytes, baseline: their.bytes)
      } else {
        bytesScrolling.add(crumbs: our.bytes, baseline: their.bytes)
      }
    }
  }
}
