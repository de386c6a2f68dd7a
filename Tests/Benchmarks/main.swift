import Foundation

/// Takes what `run` passes: the four programs, a scratch folder, and `--catalog` and `--only` or empty strings.
func benchmark(_ arguments: [String]) throws {
  guard arguments.count == 7 else { throw Failure("Start the benchmark with Tests/Benchmarks/run.") }
  // The emulator's `wcwidth` needs it.
  guard setlocale(LC_CTYPE, "C.UTF-8") != nil else { throw Failure("The C.UTF-8 locale is not installed.") }
  let bench: Bench = Bench(
    crumbs: arguments[0], baseline: arguments[1], fzf: arguments[2], app: arguments[3], scratch: arguments[4])
  let file: String = arguments[5]
  let word: String = arguments[6].lowercased()
  let all: [Measure] = try bench.measures + (file.isEmpty ? [] : bench.measures(of: file))
  let chosen: [Measure] = all.filter { word.isEmpty || $0.words.contains(word) }
  guard !chosen.isEmpty else {
    throw Failure("--only takes one of: \(Set(all.flatMap(\.words)).sorted().joined(separator: ", ")).")
  }
  print(Row.header)
  for measure: Measure in chosen {
    for row: Row in try measure.run() { print(row.markdown) }
    fflush(nil)
  }
  print("\n\(describeMachine(fzfVersion: try bench.fzfVersion()))")
}

do {
  try benchmark(Array(CommandLine.arguments.dropFirst()))
} catch {
  fflush(nil)
  FileHandle.standardError.write(Data("\(error)\n".utf8))
  exit(1)
}
