import Foundation
import TagPipeline
import TestSupport
import Testing

@Suite struct DayTests {
  @Test func agreesWithFoundation() throws {
    var random = TestRandom(seed: 1)
    let epoch = try #require(Day(iso: "1970-01-01"))
    for _ in 0..<500 {
      let days = Int.random(in: -100_000...200_000, using: &random)
      let text = Date(timeIntervalSince1970: Double(days) * 86_400).formatted(.iso8601.year().month().day())
      #expect(epoch.advanced(by: days).description == text)
      #expect(Day(iso: text) == epoch.advanced(by: days))
    }
  }

  @Test(arguments: [
    "2026-02-29", "1900-02-29", "2026-04-31", "2026-13-01", "26-01-01", "2026-1-1", "+026-01-01", "",
  ])
  func refusesWhatIsNoDate(text: String) { #expect(Day(iso: text) == nil) }
}
