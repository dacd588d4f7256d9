import Datasets
import Foundation
import Judging
import RunRecord
import Tables
import TagPipeline

/// Judges answers that were made elsewhere, such as on a phone, as a run's own are judged.
package struct PredictionScorer: Sendable {
  private let inputs: RunInputs
  private let predictions: Predictions
  /// The manifest of the run, not yet complete.
  package let manifest: RunManifest
  package let warnings: [String]

  package init(_ inputs: RunInputs, predictions file: URL, options: TableOptions) throws {
    self.inputs = inputs
    predictions = try Predictions(at: file, options: options, dataset: inputs.dataset)
    var manifest = inputs.manifest
    manifest.source = .predictions
    manifest.inputs.append(try RunManifest.Input(role: .predictions, file: file))
    // Whatever made the answers never saw the sheet.
    manifest.sheetInputs = []
    if predictions.isRunTable { manifest.isRescored = true }
    warnings = Self.warnings(about: predictions, for: inputs)
    manifest.note(warnings, about: [file])
    self.manifest = manifest
  }

  private static func warnings(about predictions: Predictions, for inputs: RunInputs) -> [String] {
    let missing = inputs.samples.count { predictions[$0.id] == nil }
    let warning = "\(missing) of \(inputs.samples.count) samples have no prediction, and count as errors."
    return predictions.warnings + (missing > 0 ? [warning] : [])
  }

  /// The record of the sample at `position` in `RunInputs.samples`.
  package func record(at position: Int) -> SampleRecord {
    let sample = inputs.samples[position]
    let catalog = inputs.loaded.pipeline.catalog
    let prediction = predictions[sample.id]
    var record = SampleRecord(sample, position: position, catalog: catalog, keys: inputs.keys)
    record.omitted = omittedAnswers(of: prediction)
    record.instrumentation = prediction.flatMap(Instrumentation.init)
    guard let prediction, prediction.error == nil else {
      fail(&record, because: prediction?.error ?? "the predictions file has no row for this sample")
      return record
    }

    for (field, text) in prediction.answers { record.claim(text, for: field, keys: inputs.keys) }
    takeScores(of: prediction, into: &record)
    takePrice(of: prediction, into: &record)
    let diagnosis = Diagnosis(record: record, transcript: nil, catalog: catalog)
    record.failure = diagnosis.cause(under: manifest.outcome)
    return record
  }

  /// An error scores 0, but only on the scores that the predictions give.
  private func fail(_ record: inout SampleRecord, because cause: String) {
    record.fail(because: cause)
    if !has(.identificationScore) { record.identificationScore = nil }
    if !hasScores { record.score = nil }
    if !hasScores, !has(.band) { record.band = nil }
  }

  private func has(_ column: PredictionColumn) -> Bool { predictions.columns.contains(column) }

  /// Whether there is a score: its own column, or the two scores of which it is the lower.
  private var hasScores: Bool { has(.score) || (has(.identificationScore) && has(.pricingScore)) }

  private func omittedAnswers(of prediction: Prediction?) -> OmittedAnswers? {
    let low = prediction?.priceLow
    let middle = prediction?.priceMid
    let high = prediction?.priceHigh
    let isPriced = low != nil || middle != nil || high != nil
    var omitted = OmittedAnswers()
    omitted.fields = TagField.allCases.filter { !has(PredictionColumn($0)) }
    omitted.range = !has(.priceLow) || !has(.priceHigh) || (isPriced && (low == nil || high == nil))
    omitted.middle = !has(.priceMid) || (isPriced && middle == nil)
    return omitted == OmittedAnswers() ? nil : omitted
  }

  private func takeScores(of prediction: Prediction, into record: inout SampleRecord) {
    record.identificationScore = prediction.identificationScore
    record.pricingScore = prediction.pricingScore
    if hasScores {
      let lower = prediction.identificationScore.map { min($0, prediction.pricingScore ?? $0) }
      // An empty score claims no confidence; leaving the sample out would flatter the bands.
      record.score = prediction.score ?? lower ?? 0
    }

    let thresholds = manifest.config.pipeline.bands
    let earned = record.score.map {
      thresholds.band(for: $0, isEligibleForHigh: prediction.isEligibleForHigh ?? true)
    }
    record.band = prediction.band ?? earned
    if record.band == nil, has(.band) { record.band = .insufficient }

    let wasHeldBack = earned == .high && record.band == .medium
    record.isEligibleForHigh = prediction.isEligibleForHigh ?? !wasHeldBack
    if prediction.isEligibleForHigh != nil { record.isEligibilityGiven = true }
  }

  private func takePrice(of prediction: Prediction, into record: inout SampleRecord) {
    record.style = prediction.style
    record.state = prediction.state
    record.match = prediction.match
    record.priceBasis = prediction.priceBasis
    record.compCount = prediction.compCount
    record.light = prediction.light
    record.platform = prediction.platform
    record.expectedProfit = prediction.expectedProfit
    record.cost = record.cost ?? prediction.cost

    let given = [prediction.priceLow, prediction.priceMid, prediction.priceHigh].compactMap(\.self)
    guard let low = given.first, let high = given.last else { return }
    let range = PriceRange(low: low, middle: prediction.priceMid ?? (low + high) / 2, high: high)
    record.estimate = range

    let bandShowsPrice = record.band?.showsPrice ?? true
    guard prediction.isPriceShown ?? bandShowsPrice else { return }
    let widened = record.band.flatMap { manifest.config.pipeline.estimate.shown(range, in: $0) }
    record.shownPrice = widened ?? range
  }
}

extension Instrumentation {
  fileprivate init?(_ prediction: Prediction) {
    self.init(
      latencyMilliseconds: prediction.latencyMilliseconds, saved: prediction.saved,
      corrected: prediction.corrected, rescanned: prediction.rescanned, sellEntered: prediction.sellEntered,
      useful: prediction.useful)
    guard self != Instrumentation() else { return nil }
  }
}
