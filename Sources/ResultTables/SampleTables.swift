import Basics
import Foundation
import Judging
import RunRecord
import Scoring
import TagPipeline

/// The tables with one row for each sample.
///
/// Their cells are closures, since a key path into another module would be followed anew for every row.
enum SampleTables {
  private typealias Columns = [Column<SampleRecord>]

  private static let copiedBytes = 1 << 16

  static func write(_ evaluation: Evaluation, to folder: URL) throws {
    let run = evaluation.run
    let columns =
      answers + prices + scores + labels + additions(to: run.manifest) + [light(by: evaluation.terms.shopper)]
    try run.records.writeCSV("samples.csv", in: folder, columns: columns)
    try copyForExcel(folder.appending(path: "samples.csv"), to: folder.appending(path: "samples-excel.csv"))
  }

  static func write(_ timings: [SampleTiming], to folder: URL) throws {
    try timings.writeCSV(
      "timings.csv", in: folder,
      columns: [
        .text("id") { $0.id },
        .number("read_ms") { $0.read },
        .number("identify_ms") { $0.identify },
        .number("price_ms") { $0.price },
        .flag("cached") { $0.isCached },
      ])
  }

  /// Excel takes a file without a byte-order mark for the system's code page, while programs stumble over the mark.
  private static func copyForExcel(_ table: URL, to destination: URL) throws {
    let copy = try AtomicFile(destination)
    try copy.append(Data("\u{FEFF}".utf8))
    let original = try FileHandle(forReadingFrom: table)
    while let part = try original.read(upToCount: copiedBytes), !part.isEmpty { try copy.append(part) }
    try copy.commit()
  }

  private static var answers: Columns {
    let identity: Columns = [
      .text("id") { $0.id },
      .text("status") { $0.error == nil ? "ok" : "error" },
      .text("error") { $0.error },
    ]
    return identity + TagField.allCases.map(answer)
  }

  private static var prices: Columns {
    [
      .text("style") { $0.style },
      .text("state") { $0.state?.rawValue },
      .text("match") { $0.match?.rawValue },
      .text("price_basis") { $0.priceBasis?.rawValue },
      .count("comp_count") { $0.compCount },
      .number("price_low") { $0.estimatedEnds?.low },
      .number("price_mid") { $0.estimatedMiddle },
      .number("price_high") { $0.estimatedEnds?.high },
      .flag("price_shown") { $0.shownPrice != nil },
    ]
  }

  private static var scores: Columns {
    [
      .count("identification_score") { $0.identificationScore },
      .count("pricing_score") { $0.pricingScore },
      .count("score") { $0.score },
      .text("band") { $0.band?.rawValue },
      .text("failure") { $0.failure?.rawValue },
    ]
  }

  private static var labels: Columns {
    let others: Columns = [
      .number("label_price") { $0.salePrice },
      .digit("price_correct") { $0.isCorrect(under: .price) },
      .text("group") { $0.group },
      .text("split") { $0.split },
    ]
    return TagField.allCases.flatMap(judgement) + others
  }

  /// The columns that came after version 1.0.0. A new one goes at the end.
  private static func additions(to manifest: RunManifest) -> Columns {
    let isFromPipeline = manifest.source != .predictions
    return [
      .flag("eligible_for_high") {
        isFromPipeline || $0.isEligibilityGiven == true ? $0.isEligibleForHigh : nil
      },
      .text("tag_photo") { $0.tagPhotos.joined(separator: "|") },
      .text("garment") { $0.garment },
      .digit("garment_correct") { $0.isGarmentRight },
      .flag("brand_listed") { $0.isBrandListed },
    ]
  }

  private static func light(by rules: ShopperSettings?) -> Column<SampleRecord> {
    Column(names: ["light", "platform", "expected_profit", "profit"]) { record, cells in
      guard let rules, case let purchase = Purchase(record, rules: rules), let light = purchase.light else {
        cells += ["", "", "", ""]
        return
      }
      cells += [light.rawValue, record.platform(under: rules)?.name ?? ""]
      cells += [purchase.expectedProfit, purchase.profit].map(NumberStyle.plain)
    }
  }

  private static func answer(to field: TagField) -> Column<SampleRecord> {
    .text(field.rawValue) { $0.answers[field]?.text }
  }

  private static func judgement(of field: TagField) -> Columns {
    [
      .text("label_\(field.rawValue)") { $0.labels[field]?.text },
      .digit("\(field.rawValue)_correct") { $0.isRight(field) },
    ]
  }
}
