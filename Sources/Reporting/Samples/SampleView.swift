import Basics
import Foundation
import Insights
import Judging
import ResultTables
import RunRecord
import Scoring
import TagPipeline
import Transcript

/// One sample as the page's scripts read it, with every judgement and sentence already made.
struct SampleView: Encodable, Sendable {
  struct Score: Encodable {
    var title: String
    var score: Int
    var factors: [StoredFactor]
  }

  struct BuyLight: Encodable {
    var title: String
    var tone: Tone
    var detail: String
  }

  var id: String
  var position: Int
  var band: Band?
  var score: Int?
  var badgeText: String?
  var fields: [FieldView]
  /// The names of what is wrong.
  var mistakes: [String]
  var change: String?
  var findings: [String]
  var facts: [String]

  var photo: Data?
  var itemPhoto: Data?
  var photoSize: PhotoSize?
  var lines: [LineView]
  /// Every photo of a sample that has several, the chosen ones first.
  var photos: [PhotoView]

  var card: StoredCard?
  var light: BuyLight?
  var garment: String?
  var shownPrice: PriceRange?
  var scores: [Score]
  var notes: [String]

  var estimate: PriceRange?
  var sale: Double?
  var priceError: Double?
  var compSummary: String
  var comps: [CompView]

  init(
    _ record: SampleRecord, id: String, detail: SampleDetail, includePhotos: Bool, shopper: ShopperSettings?,
    change: BaselineChanges.Sample?, suspicion: SuspectLabel.Evidence?
  ) {
    let appraisal = detail.appraisal
    self.id = id
    position = record.position
    band = record.band
    score = record.score
    badgeText = record.badgeText
    fields = FieldView.all(of: record, before: change?.before)
    mistakes = record.error != nil ? ["Error"] : fields.filter { $0.isCorrect == false }.map(\.title)
    self.change = change?.title
    findings = [
      record.error.map(PathMask.text) ?? record.failure.map { "\($0.title). \($0.plainRemedy)" },
      suspicion.map { "The label may be wrong. \($0.reason)." },
      change?.before.badgeText.map { "Changed since the baseline, where it was \($0)." },
    ].compactMap(\.self)
    facts =
      [record.state?.title, record.split.map { "split: \($0)" }].compactMap(\.self)
      + record.slices.sorted(by: <).map { "\($0): \(PathMask.text($1))" }

    photo = includePhotos ? detail.thumbnail : nil
    itemPhoto = includePhotos ? detail.itemThumbnail : nil
    photoSize = detail.transcript?.photoSize
    let sources = appraisal?.tag.sourceLines ?? [:]
    lines = LineView.all(of: detail.transcript, from: 0, sources: sources)
    photos = includePhotos ? detail.photos.map { PhotoView($0, sources: sources) } : []

    card = appraisal?.card
    light = shopper.flatMap { Self.light(of: record, under: $0) }
    garment = appraisal?.garment
    shownPrice = record.shownPrice
    scores = [
      appraisal.map {
        Score(title: "Identification score", score: $0.identificationScore, factors: $0.signals)
      },
      appraisal?.estimate.map { Score(title: "Pricing score", score: $0.score, factors: $0.factors) },
    ].compactMap(\.self)
    notes = appraisal?.tag.notes ?? []
    if record.band == .medium, !record.isEligibleForHigh {
      notes.append("Too few signals or comps for the high band.")
    }

    estimate = record.estimate
    sale = record.salePrice
    priceError = record.priceError.map(abs)
    comps = detail.comps.map(CompView.init)
    compSummary = Self.compSummary(of: record, detail: detail)
  }

  private static func light(of record: SampleRecord, under rules: ShopperSettings) -> BuyLight? {
    let purchase = Purchase(record, rules: rules)
    guard let light = purchase.light else { return nil }
    let platform = record.platform(under: rules).map { " on \($0.name)" } ?? ""
    let detail = [
      purchase.expectedProfit.map { "Expected profit \(NumberStyle.dollars($0))\(platform)." },
      purchase.profit.map { "The sale made \(NumberStyle.dollars($0))." },
    ]
    return BuyLight(
      title: light.title, tone: light.tone, detail: detail.compactMap(\.self).joined(separator: " "))
  }

  private static func compSummary(of record: SampleRecord, detail: SampleDetail) -> String {
    guard let estimate = detail.appraisal?.estimate else {
      return record.estimate == nil
        ? "No estimate was made." : "The comps of this estimate were not recorded."
    }
    let dropped = CompExclusion.allCases.compactMap { reason in
      estimate.dropped[reason].map { "\(reason.rawValue) (\(NumberStyle.count($0)))" }
    }
    let found = estimate.dropped.values.reduce(estimate.compCount, +)
    return Prose(sentences: [
      "Kept \(estimate.compCount, "\(estimate.basis.rawValue) listing"), matched by \(estimate.match.rawValue).",
      dropped.isEmpty ? nil : "Dropped: \(dropped.joined(separator: ", ")).",
      detail.comps.count < found ? "An even spread of \(detail.comps.count) is shown." : nil,
    ]).plain
  }
}

extension BaselineChanges.Sample {
  fileprivate var title: String {
    guard isBroken else { return "Fixed" }
    return isFixed ? "Mixed" : "Broke"
  }
}

extension SampleRecord {
  /// "High · 87%".
  var badgeText: String? { band.map { $0.title + (score.map { " · \($0)%" } ?? "") } }
}
