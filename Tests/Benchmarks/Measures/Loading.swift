extension Bench {
  func loading(_ catalog: Catalog, named name: String) throws -> [Row] {
    let finder: Command = try fzf(on: catalog)
    let all = Answer(count: catalog.count, best: catalog.products[0].title)
    return try loading(catalog, named: name, rounds: 11, beside: "fzf") {
      try Program(finder) { $0.isFinder(for: "", showing: all, of: catalog.count) }
    }
  }

  func loadingMillion() throws -> [Row] {
    let (large, small): (Catalog, Catalog) = (try catalog(of: 1_000_000), try catalog(of: 100_000))
    return try loading(
      large, named: "1,000,000 products", rounds: 9, beside: "100,000"
    ) {
      try list(of: small)
    }
  }

  private func loading(
    _ catalog: Catalog, named name: String, rounds: Int, beside baseline: String,
    launchBaseline: () throws -> Program
  ) throws -> [Row] {
    func measure(_ program: Program) throws -> (time: Double, memory: Double) {
      // Work that goes on after the first frame counts towards the memory.
      try program.waitUntilIdle()
      let memory: Double = try program.peakMemory()
      try program.quit()
      return (program.launchTime, memory)
    }
    var time = Samples()
    var memory = Samples()
    for _ in 0..<rounds {
      let ours: (time: Double, memory: Double) = try measure(list(of: catalog))
      let theirs: (time: Double, memory: Double) = try measure(launchBaseline())
      time.add(crumbs: ours.time, baseline: theirs.time)
      memory.add(crumbs: ours.memory, baseline: theirs.memory)
    }
    return [
      Row("Loading \(name): time", time.medians, .milliseconds, beside: baseline),
      Row("Loading \(name): memory", memory.medians, .megabytes, beside: baseline),
    ]
  }
}
