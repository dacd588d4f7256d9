import Foundation
import Gate
import Judging
import RunRecord
import Scoring
import TagPipeline
import TestSupport
import Transcript

@testable import Reporting

/// A synthetic run through the real pipeline, with a sample in every band and state.
struct MadeUpReport {
  var run: Run
  var details: [SampleDetail] = []
  var baseline: Run?

  private static let tags: [(text: String, garment: String?)] = [
    ("FERNWICK\nRN 900001\nM", "jacket"), ("FERNWICK\nL", "jacket"), ("RN 900001", "jacket"),
    ("MOSSGATE", nil),
    ("100% COTTON", "jacket"), ("", nil),
  ]

  /// The first `shown` samples have details, with `photo` as their thumbnail.
  init(count: Int = 12, shown: Int = .max, photo: Data? = nil) {
    let catalog = Catalog(entries: [
      CatalogEntry(brand: "Fernwick", tier: 2, numbers: [RegisteredNumber("900001")].compactMap(\.self)),
      CatalogEntry(brand: "Mossgate"),
    ])
    let comps = (0..<30).map { index in
      Comp(
        title: index == 0 ? "Fernwick jacket lot" : "Fernwick jacket", brand: "Fernwick", garment: "jacket",
        price: Double(50 + index * 7 % 30), date: Day(year: 2026, month: 3, day: index + 1))
    }
    let pipeline = Pipeline(catalog: catalog, comps: comps, config: PipelineConfig())
    let kinds = Self.tags.map { text, garment in
      var detail = SampleDetail(id: "")
      let transcript = Transcript(text: text)
      let item = ItemContext(garment: garment)
      let appraisal = pipeline.appraise(transcript, item: item)
      detail.transcript = StoredTranscript(transcript)
      detail.appraisal = StoredAppraisal(appraisal)
      detail.thumbnail = photo
      detail.comps = pipeline.comps(behind: appraisal, item: item).map(StoredCompUse.init)
      return detail
    }
    run = Run(manifest: RunManifest(datasetName: "made up", sampleCount: count), records: [])
    run.manifest.hasSyntheticSamples = true
    for index in 0..<count {
      var detail = kinds[index % kinds.count]
      detail.id = "sample-\(index)"
      run.records.append(Self.record(of: detail, position: index))
      if index < shown { details.append(detail) }
    }
  }

  func report() throws -> RunReport {
    let comparison = try baseline.map { try Comparison(run: run, baseline: $0) }
    return RunReport(
      Evaluation(run), details: details, changes: comparison.map { BaselineChanges($0, shown: details) })
  }

  func document(includePhotos: Bool = true) throws -> Document {
    let report = try report()
    let browser = try SampleBrowser(report: report, includePhotos: includePhotos) { $0.map { _ in nil } }
    return report.document(timings: [], browser: browser)
  }

  func markdown() throws -> String {
    MarkdownRenderer(document: try document(), chartFolder: "charts", page: "report.html").text
  }

  private static func record(of detail: SampleDetail, position: Int) -> SampleRecord {
    var record = SampleRecord(id: detail.id, position: position)
    record.labels[.brand] = FieldLabel(position == 6 ? "Mossgate" : "Fernwick") { $0.folded }
    record.salePrice = Double(35 + position * 13 % 60)
    record.slices = ["lighting": position.isMultiple(of: 2) ? "bright" : "dim"]
    guard let appraisal = detail.appraisal else { return record }
    record.answers[.brand] = appraisal.tag.brand.map { FieldAnswer(text: $0.name, key: $0.name.folded) }
    record.state = appraisal.state
    record.score = appraisal.score
    record.band = appraisal.band
    record.estimate = appraisal.estimate?.range
    record.shownPrice = appraisal.shownPrice
    record.compCount = appraisal.estimate?.compCount
    record.isEligibleForHigh = appraisal.isEligibleForHigh
    record.failure = record.isRight(.brand) == true ? nil : position == 3 ? .brandNotInCatalog : .misread
    return record
  }
}
