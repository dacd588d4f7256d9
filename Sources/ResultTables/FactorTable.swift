import Foundation
import Judging
import RunRecord
import Scoring
import TagPipeline

/// factors.csv: what went into each sample's two scores, beside the outcomes to fit other weights on.
enum FactorTable {
  private static let signals = Signal.allCases.map(\.name)
  private static let pricingFactors = ["count", "consistency", "brand", "recency", "match"]

  static func write(_ evaluation: Evaluation, to folder: URL) throws {
    let records = evaluation.run.records
    var columns: [Column<JudgedSample>] = [
      .text("id") { records[$0.recordIndex].id },
      .text("group") { records[$0.recordIndex].group },
      .text("split") { records[$0.recordIndex].split },
      .digit("brand_correct") { $0.fields.isRight(.brand) },
      .digit("sale_in_range") { $0.isSaleInRange },
      .digit("within_25") { $0.isPriceNear },
      .count("identification_score") { $0.identificationScore },
      .count("pricing_score") { $0.pricingScore },
    ]
    columns.append(factors(of: "identification", usual: signals, values: records.map { $0.signals }))
    columns.append(
      factors(of: "pricing", usual: pricingFactors, values: records.map { $0.pricingFactors }))
    columns.append(.digit("brand_claimed_and_correct") { $0.isBrandCorrect })
    try evaluation.all.inDatasetOrder.writeCSV("factors.csv", in: folder, columns: columns)
  }

  /// A column for each usual factor, even if no sample has it, and for any other that a sample has.
  private static func factors(
    of score: String, usual: [String], values: [[String: Double]]
  ) -> Column<JudgedSample> {
    var others = Set<String>()
    for factors in values {
      for name in factors.keys where !usual.contains(name) { others.insert(name) }
    }
    let names = usual + others.sorted()
    return Column(names: names.map { "\(score)_\($0.replacing(" ", with: "_"))" }) { sample, cells in
      let values = values[sample.recordIndex]
      for name in names { cells.append(NumberStyle.plain(values[name])) }
    }
  }
}
