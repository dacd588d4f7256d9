import Foundation
import Judging
import RunRecord
import TagPipeline

/// factors.csv: what went into each sample's two scores, beside the outcomes to fit other weights on.
enum FactorTable {
  private static let signals = ["brand text", "registered number", "visual match", "garment type"]
  private static let pricingFactors = ["count", "consistency", "brand", "recency", "match"]

  static func write(_ samples: [JudgedSample], to folder: URL) throws {
    func digit(_ name: String, _ outcome: @escaping (JudgedSample) -> Bool?) -> Column<JudgedSample> {
      .count(name) { outcome($0).map { $0 ? 1 : 0 } }
    }
    let known: [Column<JudgedSample>] = [
      .text("id", \.record.id), .text("group", \.record.group), .text("split", \.record.split),
      digit("brand_correct", \.isBrandCorrect), digit("sale_in_range", \.isSaleInRange),
      digit("within_25", \.isPriceNear), digit("would_lose_money", \.wouldLoseMoney),
      .count("identification_score", \.record.identificationScore),
      .count("pricing_score", \.record.pricingScore),
    ]
    let identification = columns("identification", usual: signals, in: samples, values: \.record.signals)
    let pricing = columns("pricing", usual: pricingFactors, in: samples, values: \.record.pricingFactors)
    try samples.writeCSV("factors.csv", in: folder, columns: known + identification + pricing)
  }

  /// A column for each usual factor, even if no sample has it, and for any other that a sample has.
  private static func columns(
    _ score: String, usual: [String], in samples: [JudgedSample],
    values: @escaping (JudgedSample) -> NamedValues<Double>
  ) -> [Column<JudgedSample>] {
    var others = Set<String>()
    for sample in samples {
      for name in values(sample).keys where !usual.contains(name) { others.insert(name) }
    }
    return (usual + others.sorted()).map { name in
      .number("\(score)_\(name.replacing(" ", with: "_"))") { values($0)[name] }
    }
  }
}
