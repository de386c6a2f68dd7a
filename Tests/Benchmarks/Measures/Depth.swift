import Foundation

extension Bench {
  func deepPushAndPop() throws -> [Row] {
    let deep = try NumberStack(depth: 1000, on: self)
    let shallow = try NumberStack(depth: 1, on: self)
    for _ in 0..<6 {
      try deep.takeTurn()
      try shallow.takeTurn()
    }
    try deep.checkSaving()
    try shallow.checkSaving()
    let push: Figures = Samples(crumbs: deep.pushes, baseline: shallow.pushes).medians
    let pop: Figures = Samples(crumbs: deep.pops, baseline: shallow.pops).medians
    return [
      Row("Push at depth 1,000", push, .milliseconds, beside: "depth 1"),
      Row("Pop at depth 1,000", pop, .milliseconds, beside: "depth 1"),
    ]
  }

  /// Builds the stack by its keys, so that the state file has every title, as it would in real use.
  func deepLaunch() throws -> [Row] {
    let depth: Int = 1000
    let command: Command = crumbs()
    let program = try Program(command.adding("number/7")) { $0.isNumber(depth: 1) }
    for level: Int in 2...depth { try program.press(Key.enter) { $0.isNumber(depth: level) } }
    try program.quit()
    let times: Figures = try launches(
      of: (command, { $0.isNumber(depth: depth) }), beside: (crumbs(), \.isRoot))
    return [Row("Launch at depth 1,000", times, .milliseconds, beside: "root")]
  }
}

/// Crumbs on an imported stack of numbers.
private final class NumberStack {
  private(set) var pushes: [Double] = []
  private(set) var pops: [Double] = []
  private let depth: Int
  private let command: Command
  private let program: Program

  init(depth: Int, on bench: Bench) throws {
    let items: [String] = (0..<depth).map { #""Swift.Int","\#($0 % 1000 + 1)""# }
    self.depth = depth
    command = bench.crumbs()
    try command.adding("import", bench.write(["[", items.joined(separator: ","), "]"])).lines()
    program = try Program(command) { $0.isNumber(depth: depth) }
  }

  /// A turn is many keys and a long pause, or the deep stack's saving would slow the shallow one's keys.
  func takeTurn() throws {
    for _ in 0..<12 {
      pushes.append(try program.time(Key.enter, pause: 20) { $0.isNumber(depth: depth + 1) })
      pops.append(try program.time(Key.back, pause: 20) { $0.isNumber(depth: depth) })
    }
    program.settle(for: 300)
  }

  /// Fails unless a push reaches the file while crumbs is still running.
  func checkSaving() throws {
    try program.press(Key.enter) { $0.isNumber(depth: depth + 1) }
    for _ in 0..<20 {
      rest(milliseconds: 200)
      let json = Data(try command.adding("export").lines().joined().utf8)
      if try JSONDecoder().decode([String].self, from: json).count == 2 * (depth + 1) { return }
    }
    throw Failure("A push at depth \(depth) was not saved. The screen:\n\(program.screen)")
  }
}
