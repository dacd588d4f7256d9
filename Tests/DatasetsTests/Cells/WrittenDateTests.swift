import Datasets
import TagPipeline
import TestSupport
import Testing

@Suite struct WrittenDateTests {
  @Test(arguments: [
    "2026-09-28", "2026/9/28", "20260928", "9/28/2026", "28.09.26", "Sep-28-26", "28-Sep-26", "28 Sept. 2026",
    "Monday, September 28th, 2026", "2026-09-28T23:59:59.000Z", "9/28/26 1:05 PM", "2026年9月28日", "46293",
    "46293.75",
  ])
  func reads(text: String) {
    #expect(WrittenDate.readings(of: text)?.value(under: nil) == Day(iso: "2026-09-28"))
  }

  @Test(arguments: [
    "", "soon", "2026-02-30", "13/13/2026", "Sep 2026", "Sep 28", "26-03-04", "0026-03-04", "12", "1/2/3",
  ])
  func refuses(text: String) { #expect(WrittenDate.readings(of: text) == nil) }

  @Test func readsAnyDayAndGuessesNoOrder() throws {
    var random = TestRandom(seed: 1)
    let first = try #require(Day(iso: "2000-01-01"))
    let names = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(separator: " ")
    for _ in 0..<1000 {
      let offset = Int.random(in: 0..<20_000, using: &random)
      let date = first.advanced(by: offset)
      let (year, month, day) = date.components
      for text in [
        "\(date)", "\(day) \(names[month - 1]) \(year)", "\(names[month - 1]) \(day), \(year)",
        "\(36_526 + offset)",
      ] {
        #expect(WrittenDate.readings(of: text) == .plain(date), "\(text)")
      }
      let mark = random.pick(["/", ".", "-"])
      let american = WrittenDate.readings(of: "\(month)\(mark)\(day)\(mark)\(year)")
      #expect(american?.value(under: .monthFirst) == date)
      #expect(american?.value(under: nil) == (day > 12 || day == month ? date : nil))
      #expect(
        WrittenDate.readings(of: "\(day)\(mark)\(month)\(mark)\(year)")?.value(under: .dayFirst) == date)
    }
  }
}
