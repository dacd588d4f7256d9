import TagPipeline

/// An `Appraisal` as a run folder keeps it, so that the pipeline's types can change while old runs still open.
package struct StoredAppraisal: Codable, Hashable, Sendable {
  package var tag: StoredTag
  package var style: String?
  package var garment: String?
  package var state: Appraisal.State
  package var signals: [StoredFactor]
  package var identificationScore: Int
  package var estimate: StoredEstimate?
  package var score: Int
  package var isEligibleForHigh: Bool
  package var band: Band
  package var shownPrice: PriceRange?
  /// `nil` in runs of version 1.0.0.
  private var wording: StoredCard?

  package init(_ appraisal: Appraisal) {
    tag = StoredTag(appraisal.tag)
    style = appraisal.style
    garment = appraisal.garment
    state = appraisal.state
    signals = appraisal.signals.map(StoredFactor.init)
    identificationScore = appraisal.identificationScore
    estimate = appraisal.estimate.map(StoredEstimate.init)
    score = appraisal.score
    isEligibleForHigh = appraisal.isEligibleForHigh
    band = appraisal.band
    shownPrice = appraisal.shownPrice
    wording = StoredCard(appraisal.card)
  }

  /// The words that the shopper read when the run was made.
  package var card: StoredCard { wording ?? StoredCard(inFirstVersion: self) }
}

/// A `ScoreFactor` as a run folder keeps it.
package struct StoredFactor: Codable, Hashable, Sendable {
  package var name: String
  package var weight: Double
  package var value: Double?

  init(_ factor: ScoreFactor) {
    name = factor.name
    weight = factor.weight
    value = factor.value
  }
}
