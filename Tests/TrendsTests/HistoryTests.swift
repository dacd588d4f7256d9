import Foundation
import MadeUpRuns
import RunRecord
import Scoring
import Statistics
import TestSupport
import Testing

@testable import Trends

struct HistoryTests {
  private func history(_ values: [Double], setUp: (Int, inout RunManifest) -> Void = { _, _ in }) throws
    -> History
  {
    let nights = values.enumerated().map { day, value in
      let time = Date(timeIntervalSince1970: Double(day) * 86_400)
      var night = PastRun(
        name: "night \(day)", manifest: RunManifest(datasetName: "tags", sampleCount: 100, time: time))
      setUp(day, &night.manifest)
      night.status = .ungated
      night.metrics = [.brandAccuracy: Estimate(value: value), .errorRate: Estimate(value: value)]
      return night
    }
    return try History(nights.reversed())
  }

  private let decline = (0..<90).map { 0.9 - Double($0) / 2000 }

  @Test func aSlowDeclineShowsThroughNoise() throws {
    var random = TestRandom(seed: 1)
    let history = try history(decline.map { $0 + .random(in: -0.01...0.01, using: &random) })
    let trend = try #require(history.trend(of: .brandAccuracy))
    #expect(trend.direction == .worse)
    #expect(abs(trend.change + 0.0425) < 0.015)
    #expect(history.trend(of: .errorRate)?.direction == .better)
  }

  @Test func noiseAloneIsSeldomATrend() throws {
    var random = TestRandom(seed: 2)
    let alarms = (0..<200).count { _ in
      let points = (0..<30).map { _ in
        Trend.Point(value: .random(in: 0.7...0.9, using: &random), isNewDataset: false)
      }
      return Trend(.brandAccuracy, points: points)?.direction != .steady
    }
    #expect(alarms <= 6)
    #expect(try history([0.9, 0.8, 0.7]).trend(of: .brandAccuracy) == nil)
  }

  @Test func aNewDatasetNeitherMakesNorHidesADecline() throws {
    func trend(_ values: [Double], jump: Double) throws -> Trend? {
      try history(values.enumerated().map { $0 < 45 ? $1 : $1 + jump }) { $1.sampleCount += $0 / 45 }
        .trend(of: .brandAccuracy)
    }
    #expect(try trend(Array(repeating: 0.9, count: 90), jump: -0.1)?.direction == .steady)
    #expect(try trend(decline, jump: 0.1)?.direction == .worse)
    let growing = try history(decline) { $1.sampleCount += $0 }.trend(of: .brandAccuracy)
    #expect(growing?.direction == .worse)
    #expect(growing?.datasetJumps == .included)
  }

  @Test func changesOfSetupAreNamedButFreshCompsAreNot() throws {
    let history = try history([1, 1, 1, 1, 1]) { day, manifest in
      manifest.inputs = [
        .init(role: .comps, name: "comps.csv", digest: "\(day)"),
        .init(role: .labels, name: "labels.csv", digest: day < 2 ? "a" : "b"),
      ]
      manifest.engine = day < 3 ? "tesseract" : "neural"
      manifest.config.pipeline.bands.high = day < 4 ? 80 : 85
    }
    #expect(history.finished.map { $0.changes.map(\.kind) } == [[], [], [.dataset], [.engine], [.config]])
    #expect(history.finished[4].changes[0].details == ["bands.high: 80 → 85"])
  }

  @Test func theWeekStartsSevenDaysBackOrAsEarlyAsItCan() throws {
    let history = try history(Array(decline.prefix(20)))
    #expect(history.weekAgo { _ in true }?.name == "night 12")
    #expect(history.weekAgo { ["night 15", "night 16"].contains($0.name) }?.name == "night 15")
  }

  @Test func theWeekComparesOnlySamplesWithTheSameLabels() {
    func sample(_ id: Int, label: String = "Nike", isRight: Bool, group: String? = nil) -> SampleRecord {
      .made(id, group: group).with(.brand, label: label, answer: isRight ? label : "Zara")
    }
    let before = (0..<10).map { sample($0, isRight: true) }
    let after =
      (0..<9).map { sample($0, isRight: $0 > 5) } + [
        sample(9, label: "Gap", isRight: false), sample(10, isRight: false),
      ]
    let change = SharedSampleChange(from: Run(before), to: Run(after))
    #expect(change.sharedSamples == 9)
    #expect(change.otherSamples == 2)
    #expect(change.checks[0].measured.value == 3.0 / 9)
    #expect(change.checks[0].comparison?.broke == 6)
    #expect(change.checks[0].status == .failed)
    let oneGarment = (0..<9).map { sample($0, isRight: false, group: "g") }
    #expect(
      SharedSampleChange(from: Run(before), to: Run(oneGarment)).checks[0].status == .passed
    )
  }

  @Test func mergingTwoBrandsShowsAsALossOverTheWeek() {
    let merged = SampleRecord.made(1).changed { $0.answers[.brand] = FieldAnswer(text: "Gap", key: "nike") }
    let change = SharedSampleChange(from: Run([.made(1)]), to: Run([merged]))
    #expect(change.checks[0].comparison?.broke == 1)
  }
}
