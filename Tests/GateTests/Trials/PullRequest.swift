import Gate
import Judging
import MadeUpRuns
import RunRecord
import Scoring
import TagPipeline
import Testing

/// A change to the shop, to the run that it gives, or to the baseline.
struct PullRequest: Sendable, CustomTestStringConvertible {
  static let shop = Shop()
  static let baseline = shop.run()

  let testDescription: String
  var changeShop: @Sendable (inout Shop) -> Void = { _ in }
  var changeRuns: @Sendable (_ run: inout Run, _ baseline: inout Run) -> Void = { _, _ in }

  static func shop(_ name: String, _ change: @escaping @Sendable (inout Shop) -> Void) -> PullRequest {
    PullRequest(testDescription: name, changeShop: change)
  }

  /// Lays a partial config over the defaults.
  static func config(_ json: String) -> PullRequest {
    shop(json) { shop in
      #expect(throws: Never.self) {
        shop.config = try HarnessConfig(json: .init(json.utf8), file: "config.json")
      }
    }
  }

  /// Changes one sample in `period`.
  static func answers(
    _ name: String, oneIn period: Int = 1, _ change: @escaping @Sendable (inout SampleRecord) -> Void
  ) -> PullRequest {
    PullRequest(testDescription: name).then { run, _ in
      for index in stride(from: 0, to: run.records.count, by: period) {
        var record = run.records[index]
        change(&record)
        // What is shown, and the light, follow from the changed answer.
        record.light = nil
        record.expectedProfit = nil
        if record.shownPrice != nil, let band = record.band {
          record.shownPrice = record.estimate.flatMap { PipelineConfig().estimate.shown($0, in: band) }
        }
        run.records[index] = record
      }
    }
  }

  func then(
    _ name: String = "", _ change: @escaping @Sendable (_ run: inout Run, _ baseline: inout Run) -> Void
  ) -> PullRequest {
    PullRequest(
      testDescription: name.isEmpty ? testDescription : "\(testDescription), \(name)", changeShop: changeShop
    ) { run, baseline in
      changeRuns(&run, &baseline)
      change(&run, &baseline)
    }
  }

  func compared() throws -> Comparison {
    let (run, baseline) = runs()
    return try Comparison(run: run, baseline: baseline)
  }

  func runs() -> (run: Run, baseline: Run) {
    var shop = Self.shop
    changeShop(&shop)
    var run = shop.run()
    var baseline = Self.baseline
    changeRuns(&run, &baseline)
    return (run, baseline)
  }
}

extension Comparison {
  var failedChecks: [String] { checks.filter { $0.status == .failed }.map(\.name) }
}

extension SampleRecord {
  mutating func claim(_ text: String, for field: TagField) {
    answers[field] = ComparisonKeys(aliases: [:]).answer(text, for: field)
  }

  mutating func scalePrices(low: Double = 1, middle: Double = 1, high: Double = 1) {
    estimate = estimate.map {
      PriceRange(low: $0.low * low, middle: $0.middle * middle, high: $0.high * high)
    }
  }
}
