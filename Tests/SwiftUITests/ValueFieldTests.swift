import SwiftUI
import TerminalUITesting
import TestSupport
import Testing

@MainActor
struct ValueFieldTests {
  @Test(arguments: ["", "25,50"])
  func blankOrUnreadableTextIsNotSubmitted(text: String) async {
    var paid: [Double] = []
    let pilot = await Pilot.showing(25.0) { amount in
      TextField("Amount", value: amount, format: .number).onSubmit { paid.append(amount.wrappedValue) }
        .toolbar { Button("Save") { paid.append(amount.wrappedValue) } }
    }
    await pilot.press(.delete, .delete)
    await pilot.type(text)
    await pilot.press(.return)
    await pilot.press("s", modifiers: .control)
    #expect(paid == [])
    #expect(pilot.value == "25.0")
    #expect(pilot.screen.contains("“Amount” needs a number, such as 12.5"))
  }

  @Test(arguments: [("3.70", "nil"), ("10:30", "nil"), ("1,2", "nil"), ("1,200", "Optional(1200)")])
  func anIntegerIsReadOnlyWhole(text: String, value: String) async {
    let pilot = await Pilot.showing(Int?.none) { TextField("Count", value: $0, format: .number) }
    await pilot.type(text)
    #expect(pilot.value == value)
  }

  @Test(arguments: [
    ("2027-01-05", "2027-01-05"), ("Mar 3, 2027", "2027-03-03"), ("Feb 31, 2027", "2026-05-05"),
    ("2027-02-30", "2026-05-05"), ("Jan 5", "2026-05-05"),
  ])
  func aDateIsReadOnlyIfItPrintsBackAsTheSameDay(text: String, day: String) async {
    let pilot = await Pilot.showing(Date(timeIntervalSince1970: 1_777_982_400)) {
      TextField("Due", value: $0, format: .dateTime.year().month().day())
        .environment(\.locale, Locale(identifier: "en_US"))
    }
    await pilot.replaceText(with: text)
    #expect(pilot.value.hasPrefix(day))
  }

  @Test(arguments: ["en_US", "de_DE"], [0, 7.25])
  func aDigitAfterTheCentsStartsANewAmount(locale: String, start: Double) async {
    let pilot = await Pilot.showing(start) {
      TextField("Amount", value: $0, format: .currency(code: "EUR")).environment(
        \.locale, Locale(identifier: locale))
    }
    await pilot.type("12")
    #expect(pilot.value == "12.0")
  }

  @Test func aFormatterWritesADecimalAndKeepsAFloatsFraction() async {
    let decimal = await Pilot.showing(Decimal(1)) {
      TextField("Price", value: $0, formatter: NumberFormatter())
    }
    await decimal.replaceText(with: "19.99")
    #expect(decimal.value == "19.99")
    let float = await Pilot.showing(Float(1)) { TextField("Weight", value: $0, formatter: NumberFormatter()) }
    await float.replaceText(with: "0.1")
    #expect(float.value == "0.1")
  }

  @Test func aValueIsRoundedToWhatShowsOnceTheFocusHasLeft() async {
    let pilot = await Pilot.showing(0.0) { value in
      TextField("Weight", value: value, format: .number.precision(.fractionLength(1)))
      Button("Next") {}
    }
    await pilot.replaceText(with: "1.26")
    await pilot.press(.tab)
    #expect(pilot.value == "1.3")
  }

  @Test func textThatTheAppsBindingChangesIsNotSubmitted() async {
    var submissions = 0
    let pilot = await Pilot.showing(1) { count in
      let clamped = Binding(get: { count.wrappedValue }, set: { count.wrappedValue = min($0, 10) })
      TextField("Count", value: clamped, format: .number).onSubmit { submissions += 1 }
    }
    await pilot.replaceText(with: "50")
    await pilot.press(.return)
    #expect(submissions == 0)
    #expect(pilot.screen.contains("“Count” cannot be 50"))
  }

  @Test func tenStepsOfATenthMakeOne() async {
    let pilot = await Pilot.showing(0.0) { Slider(value: $0, in: 0...2, step: 0.1) }
    await pilot.type(String(repeating: "+", count: 10))
    #expect(pilot.value == "1.0")
  }

  @Test(arguments: [("en_US", ".", ","), ("de_DE", ",", "."), ("fr_FR", ",", " "), ("de_CH", ".", "'")])
  func whileEnterIsAllowedTheValueIsWhatTheFieldShows(locale: String, point: Character, group: Character)
    async
  {
    var submissions = 0
    for seed in soak(18) {
      var random = SeededGenerator(seed: UInt64(seed))
      var submitted: Double?
      let pilot = await Pilot(columns: 60, rows: 8) {
        Stateful(value: 25.0) { amount in
          TextField("", value: amount, format: .number).onSubmit { submitted = amount.wrappedValue }
        }
        .environment(\.locale, Locale(identifier: locale))
      }
      for _ in 0..<25 {
        await edit(on: pilot, using: &random)
        submitted = nil
        await pilot.press(.return)
        guard let submitted else { continue }
        submissions += 1
        let shown = pilot.lines[3].filter { $0 != group && !$0.isWhitespace }.map { $0 == point ? "." : $0 }
        let meant = Double(String(shown)) ?? .nan
        #expect(abs(submitted - meant) <= abs(meant) / 1e12, "seed \(seed): \(pilot.lines[3])")
      }
    }
    #expect(submissions > 20)
  }

  private func edit(on pilot: Pilot, using random: inout SeededGenerator) async {
    switch random.below(10) {
    case 0..<4: await pilot.type(String(random.below(10)))
    case 4: await pilot.type(random.pick([".", ",", ".", ",", "-", " ", "'", ":", "e", "x", "é", "🎈"]))
    case 5, 6: await pilot.press(random.pick([.leftArrow, .rightArrow, .home, .end]))
    case 7, 8: await pilot.press(random.pick([.delete, .deleteForward]))
    default: await pilot.press(random.pick(["u", "k", "w"]), modifiers: .control)
    }
  }
}
