import Navigation
import TestSupport
import Testing

struct DeepLinkTests {

  @Test func anyTextRoundTripsThroughAURL() throws {
    var random = SeededGenerator(seed: 1)
    for _ in 0..<500 {
      let link = DeepLink(
        scheme: "demo", segments: ["item", random.awkwardText()], query: ["q": random.awkwardText()])
      #expect(
        try DeepLink(#require(URL(string: link.description)).absoluteString, defaultScheme: "x") == link)
    }
  }

  @Test func aFragmentIsNoPartOfTheQuery() throws {
    #expect(
      try DeepLink("part/A#1?q=tea#top", defaultScheme: "demo")
        == DeepLink(scheme: "demo", segments: ["part", "A#1"], query: ["q": "tea"]))
  }

  @Test func aFragmentOfAWholeLinkIsNoPartOfAnID() throws {
    #expect(try DeepLink("demo://part/7#top", defaultScheme: "demo").segments == ["part", "7"])
  }

  @Test func parsesWhatAPersonTypes() throws {
    let link = try DeepLink("search/?q=crème+fraîche #1", defaultScheme: "demo")
    #expect(link == DeepLink(scheme: "demo", segments: ["search"], query: ["q": "crème+fraîche #1"]))
  }

  @Test(arguments: [
    ("demo://x", #""x" is not a valid n"#), ("http://1", "not http://"), ("demo://%ff", "bad % escape"),
  ])
  @MainActor func aBadLinkNamesItsFaultAndTheValidForms(text: String, fault: String) throws {
    let links = LinkPatterns(scheme: "demo", [LinkPattern(":n", to: Int.self)])
    let error = #expect(throws: LinkError.self) { try links.path(for: text) }
    #expect(error?.description.contains(fault) == true)
    #expect(error?.description.hasSuffix("the valid forms are N") == true)
  }
}
