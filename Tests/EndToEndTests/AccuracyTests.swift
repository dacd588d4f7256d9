import Foundation
import TestSupport
import Testing

/// Holds Tesseract alone, and the neural engine with the image model, to its read rate and wrong claims. Serialized, since one run uses every core.
///
/// scripts/test gates both engines on the sample dataset, sample by sample.
@Suite(.serialized) struct AccuracyTests {
  struct Limits: CustomTestStringConvertible {
    let dataset: String
    let engine: String
    let leastRead: Double
    let mostWrong: Double
    let leastBrandAccuracy: Double

    var testDescription: String { "\(engine) on \(dataset)" }
  }

  private static let tesseractLimits = [
    Limits(
      dataset: "real-tags", engine: "tesseract", leastRead: 0.7, mostWrong: 0.08, leastBrandAccuracy: 0.6)
  ]
  private static let neuralLimits = [
    Limits(dataset: "real-tags", engine: "neural", leastRead: 0.9, mostWrong: 0.04, leastBrandAccuracy: 0.8),
    Limits(
      dataset: "varied-tags", engine: "neural", leastRead: 0.72, mostWrong: 0.1, leastBrandAccuracy: 0.65),
    Limits(dataset: "garments", engine: "neural", leastRead: 0.62, mostWrong: 0.1, leastBrandAccuracy: 0.7),
  ]

  @Test(
    .enabled(if: Repository.realData != nil, "TAGBENCH_REAL_DATA is not set"),
    arguments: tesseractLimits + (InstalledModels.both != nil ? neuralLimits : []))
  func realPhotosAreReadWithinTheLimits(limits: Limits) throws {
    try check(limits, in: try #require(Repository.realData))
  }

  private func check(_ limits: Limits, in folder: URL) throws {
    let scratch = try Scratch()
    let dataset = folder.appending(path: limits.dataset).path
    let run = try scratch.tagbench(
      "run", dataset, "--engine", limits.engine, "--no-photos", "--out", "run",
      environment: limits.engine == "neural" ? InstalledModels.both ?? [:] : [:])
    try #require(run.status == 0, "\(run.errors)")
    let rows = try scratch.text(of: "run/metrics.csv").split(whereSeparator: \.isNewline).map {
      $0.split(separator: ",", omittingEmptySubsequences: false)
    }
    func value(of metric: Substring) throws -> Double {
      try #require(rows.first { $0[0] == metric }.flatMap { Double($0[1]) })
    }
    #expect(try value(of: "read_rate") >= limits.leastRead)
    #expect(try value(of: "wrong_claim_rate") <= limits.mostWrong)
    #expect(try value(of: "brand_accuracy") >= limits.leastBrandAccuracy)
  }
}
