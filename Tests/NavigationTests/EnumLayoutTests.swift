import Testing

@testable import Navigation

struct EnumLayoutTests {
  private enum Side { case left, right }
  private enum Only: Hashable { case one(String) }
  private enum Maybe: Hashable {
    case nothing, neither
    case text(String)
  }
  private struct Opaque: Hashable {}

  private enum Route: Hashable {
    case home, settings
    case user(name: String)
    case page(Int, title: String?, tags: [String])
    case split(Side, Maybe)
    case opaque(Opaque)
    case any(AnyHashable)
    indirect case nested(Route)
  }

  @Test func everyShapeOfCaseComesBackEqual() {
    let long = String(repeating: "long enough for the heap ", count: 4)
    let values: [any Hashable] = [
      Side.left, Side.right, Only.one(long), Maybe.neither, Maybe.text(long), Route.home, Route.settings,
      Route.user(name: long), Route.page(-7, title: nil, tags: ["a", long]),
      Route.page(1, title: "\"", tags: []),
      Route.split(.right, .text("x")),
    ]
    for value in values {
      let type = ValueType.of(Swift.type(of: value))
      let restored = type.encodeOrName(value).flatMap(type.decode) as? any Hashable
      #expect(restored.map { AnyHashable($0) } == AnyHashable(value))
    }
  }

  @Test func aCaseThatCouldNotComeBackIsNotSaved() {
    for route in [Route.opaque(Opaque()), .nested(.home), .any(1)] {
      #expect(ValueType.of(Route.self).encodeOrName(route) == nil)
    }
  }

  @Test(arguments: [
    #""gone""#, #""user""#, #"["home","1"]"#, #"["user","1"]"#, #"["page","1"]"#, #"["nested","\"home\""]"#,
    "[]", "7",
    #"["opaque","{}"]"#, #"["split","\"up\"","\"nothing\""]"#,
  ])
  func aFileThatDoesNotFitTheEnumGivesNothing(json: String) {
    #expect(ValueType.of(Route.self).decode(json) == nil)
  }
}
