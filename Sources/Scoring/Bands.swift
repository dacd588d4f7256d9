import Judging
import TagPipeline

extension Band {
  /// Whether the app sounds surer in this band than in the other.
  package func isAbove(_ other: Band) -> Bool { certainty > other.certainty }

  private var certainty: Int {
    switch self {
    case .high: 3
    case .medium: 2
    case .low: 1
    case .insufficient: 0
    }
  }
}

extension BandThresholds {
  /// The lowest score of a band.
  package subscript(band: Band) -> Int {
    switch band {
    case .high: high
    case .medium: medium
    case .low: low
    case .insufficient: 0
    }
  }

  /// These thresholds with one moved, never past the band above it, and pushing down those below.
  package func setting(_ band: Band, to score: Int) -> BandThresholds {
    let high = band == .high ? score : high
    let medium = min(high, band == .medium ? score : medium)
    let low = min(medium, band == .low ? score : low)
    return BandThresholds(high: high, medium: medium, low: low)
  }

  package func band(of sample: JudgedSample) -> Band? {
    sample.score.map { band(for: $0, isEligibleForHigh: sample.isEligibleForHigh) }
  }
}

extension Cohort {
  /// The samples that `thresholds` would put in a band.
  package func samples(in band: Band, under thresholds: BandThresholds) -> Cohort {
    filter { thresholds.band(of: $0) == band }
  }
}
