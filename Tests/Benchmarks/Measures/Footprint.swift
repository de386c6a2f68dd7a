extension Bench {
  /// Counts from one second after a push, a pop and a move, each of which saves.
  func idle() throws -> [Row] {
    let sample: Catalog = try catalog()
    let (ours, theirs): (Program, Program) = (try list(of: sample), try baselineList(of: sample))
    for program: Program in [ours, theirs] {
      try pushAndPop(program, in: sample, times: 1)
      try program.time(Key.down) { $0.isList(at: 1, of: sample) }
    }
    ours.settle(for: 1000)
    let before: [[String: Int]] = try [ours.contextSwitches(), theirs.contextSwitches()]
    rest(milliseconds: 3000)
    let wakeups = try Figures(
      crumbs: Double(ours.wakeups(since: before[0])), baseline: Double(theirs.wakeups(since: before[1])))
    return [Row("Idle for 3 s", wakeups, .wakeups, beside: "C")]
  }

  func memory() throws -> [Row] {
    let sample: Catalog = try catalog()
    func measure(_ program: Program) throws -> (peak: Double, growth: Double) {
      // The first rounds page in code and start the saving thread, which is not growth.
      try pushAndPop(program, in: sample, times: 100)
      let warm: Double = try program.peakMemory()
      try pushAndPop(program, in: sample, times: 10_000)
      let peak: Double = try program.peakMemory()
      return (peak, peak - warm)
    }
    let ours: (peak: Double, growth: Double) = try measure(list(of: sample))
    let theirs: (peak: Double, growth: Double) = try measure(baselineList(of: sample))
    let peak = Figures(crumbs: ours.peak, baseline: theirs.peak)
    let growth = Figures(crumbs: ours.growth, baseline: theirs.growth)
    return [
      Row("Memory on the sample", peak, .megabytes, beside: "C"),
      Row("Growth over 10,000 pushes and pops", growth, .megabytes, beside: "C"),
    ]
  }

  private func pushAndPop(_ program: Program, in catalog: Catalog, times: Int) throws {
    for _ in 0..<times {
      try program.press(Key.enter) { $0.isDetail(of: catalog.products[0]) }
      try program.press(Key.back) { $0.isList(at: 0, of: catalog) }
    }
  }
}
