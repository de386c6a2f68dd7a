import FoundationEssentials
import Glibc
import TestSupport
import Testing

@testable import Catalog

struct RefusalTests {
  @Test(arguments: [
    ("", "it is empty"), (" \n\n", "it is empty"), ("\u{FEFF}", "it is empty"),
    ("PK\u{3}\u{4}rest", "a spreadsheet"), ("\u{7F}ELF\u{2}\u{1}\u{1}\0\0\0\0x", "not UTF-8 text"),
    ("<?xml version=\"1.0\"?>\n<rss/>", "XML or HTML"),
    ("name,price\nSalt,1\n\"Tea,2\nRice,3\n", "the quote that opens on line 3 never closes"),
    ("name,price\n\"Tea,2\n\"Rice, long\",3\n", "the quote that opens on line 2 never closes"),
    ("\"name,price\nTea,2\n", "the quote that opens on line 1 never closes"),
    ("Ref;Wording\n1;Salt\n", "among \"Ref\", \"Wording\"; name it with --columns title=NAME"),
    ("[{\"name\": \"a\"},\n{\"name\" \"b\"}]", "line 2 is not valid (expected a colon)"),
    ("[{\"name\": \"a\"}", "expected a comma or a closing bracket"),
    ("[{\"name\": \"a\"}]\n[{\"name\": \"b\"}]", "expected the end of the file"),
    ("Ref,Wording,Kind\n1,Salt,item\n", "among \"Ref\", \"Wording\", \"Kind\""),
    ("[]", "holds no products"), ("[1, 2]", "holds no products"),
  ])
  func namesTheFileAndTheCause(text: String, cause: String) {
    let message = refusal { try load(text) }
    #expect(message.contains(cause))
    #expect(message.contains("shop.txt"))
  }

  @Test func refusesWhatIsNotAFile() throws {
    try withFolder { folder in
      #expect(refusal { try ProductCatalog(file: folder.path) }.contains("it is a folder"))
      #expect(refusal { try ProductCatalog(file: folder.path + "/gone") }.contains("no such file"))
    }
  }

  @Test func refusesAColumnThatIsNotThere() {
    #expect(refusal { try load("name\nSalt\n", columns: "price=Cost") }.contains("no column \"Cost\""))
  }

  @Test(arguments: ["", "title", "title=", "colour=Red", "title=Name,colour=Red"])
  func refusesBadColumnOptions(text: String) {
    #expect(refusal { try ReadOptions(columns: text, encoding: nil) }.hasPrefix("--columns"))
  }

  @Test(arguments: ["", "no-such-encoding"])
  func refusesAnUnknownEncoding(name: String) {
    #expect(refusal { try ReadOptions(columns: nil, encoding: name) }.contains("is not known"))
  }

  @Test func refusesAFileOverAGigabyte() throws {
    try withFolder { folder in
      let file = folder.appending(path: "sparse.csv")
      try Data().write(to: file)
      try #require(truncate(file.path, (1 << 30) + 1) == 0)
      #expect(refusal { try ProductCatalog(file: file.path) }.contains("limit of 1 GB"))
    }
  }

  @Test(arguments: [
    (Limits(products: 2), "name\na\nb\n", "name\na\nb\nc\n", "limit of 2 products"),
    (Limits(products: 1), "handle,title\na,A\na,\n", "handle,title\na,A\nb,B\n", "limit of 1 products"),
    (Limits(fieldBytes: 4), "name\nabcd\n", "name\nabcde\n", "a field on line 2"),
    (Limits(fieldBytes: 4), "[{\"name\":\"abcd\"}]", "[{\"name\":\"abcde\"}]", "a field on line 1"),
    (Limits(columns: 2), "name,a\nb,c\n", "name,a\nb,c,d\n", "limit of 2 columns"),
    (Limits(columns: 1), "[{\"name\":1}]", "[{\"name\":1},{\"a\":1}]", "limit of 1 columns"),
  ])
  func holdsEachLimitExactly(limits: Limits, within: String, over: String, cause: String) throws {
    var options = ReadOptions()
    options.limits = limits
    #expect(try !load(bytes: within.utf8, options: options).isEmpty)
    #expect(refusal { try load(bytes: over.utf8, options: options) }.contains(cause))
  }

  @Test func limitsNestingTo512() throws {
    func nested(_ depth: Int) -> String {
      "[{\"name\": \"a\", \"x\": \(String(repeating: "[", count: depth - 2))1\(String(repeating: "]", count: depth - 2))}]"
    }
    #expect(try load(nested(512))[0].fields.count == 1)
    #expect(refusal { try load(nested(513)) }.contains("limit of 512"))
  }

  @Test func readsAPipeUpToTheLimit() throws {
    func read(limit: Int) throws -> ProductCatalog {
      var ends: [Int32] = [0, 0]
      try #require(pipe(&ends) == 0)
      defer { close(ends[0]) }
      write(ends[1], "name\nSalt\n", 10)
      close(ends[1])
      var options = ReadOptions()
      options.limits.fileBytes = limit
      return try ProductCatalog(file: "/dev/fd/\(ends[0])", options: options)
    }
    #expect(try read(limit: 10).map(\.title) == ["Salt"])
    #expect(refusal { try read(limit: 9) }.contains("limit of 9 bytes"))
  }

  @Test(.enabled(if: isSoaking)) func reportsRisingProgress() throws {
    try withFolder { folder in
      let file = folder.appending(path: "large.csv")
      let row = "a,\"\(String(repeating: "x", count: 1 << 20))\"\n"
      try Data(("name,note\n" + String(repeating: row, count: 5)).utf8).write(to: file)
      var fractions: [Double] = []
      _ = try ProductCatalog(file: file.path) { fractions.append($0) }
      #expect(fractions.count > 2)
      #expect(fractions == fractions.sorted())
      #expect(fractions.last == 1)
    }
  }
}
