import Testing

@testable import CrumbsApp

struct InvocationTests {
  func parse(_ line: String) throws -> Invocation {
    try Invocation(line.split(separator: " ").map(String.init))
  }

  @Test func optionsGoBeforeOrAfterTheSubcommand() throws {
    let invocation = try parse("--catalog=a.csv search olive --limit 3 -- -oil")
    #expect(invocation.command == .search(query: "olive -oil", limit: 3))
    #expect(invocation[.catalog] == "a.csv")
    #expect(try parse("search?q=x --fresh").command == .open(link: "search?q=x"))
  }

  @Test(arguments: [
    ("--catalgo x", "did you mean --catalog?"), ("exprot", "did you mean export?"),
    ("prodcuts", "did you mean products?"),
    ("--zzzzzz", "see crumbs --help"), ("shop.csv", "there is no file"), ("--state", "needs a value"),
    ("--fresh=1", "takes no value"), ("import", "needs a file"), ("path extra", "unexpected \"extra\""),
    ("search --limit x", "whole number"), ("--json", "goes with search"), ("--stack a --state b", "not both"),
    ("--stack ../x", "no slash"), ("reset --no-save", "forbids"),
    ("--encoding latin1", "goes with --catalog"),
  ])
  func wrongUsageSaysWhatToDo(line: String, advice: String) {
    let failure = #expect(throws: Failure.self) { try parse(line) }
    #expect(failure?.status == 2)
    #expect(failure?.description.contains(advice) == true)
  }

  @Test func stateFileNamesStayAsReleased() {
    #expect(StackFile(catalog: .sample, stack: nil).name == "sample.json")
    #expect(
      StackFile(catalog: .file(given: "/latest.csv", real: "/data/my shop.csv"), stack: "b").name
        == "myshop.csv-85d009a8f8e18695@b.json")
  }
}
