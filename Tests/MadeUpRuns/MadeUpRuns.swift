import RunRecord
import Scoring
import TagPipeline

extension SampleRecord {
  /// A sample labelled Nike, answered rightly or wrongly, in the band that the default thresholds give.
  package static func made(
    _ id: some CustomStringConvertible, isRight: Bool = true, score: Int = 90, isEligible: Bool = true,
    group: String? = nil, split: String? = nil
  ) -> SampleRecord {
    var record = SampleRecord(id: id.description).with(
      .brand, label: "Nike", answer: isRight ? "Nike" : "Gap")
    record.score = score
    record.isEligibleForHigh = isEligible
    record.band = BandThresholds().band(for: score, isEligibleForHigh: isEligible)
    record.group = group
    record.split = split
    return record
  }

  package func with(_ field: TagField, label: String?, answer: String?) -> SampleRecord {
    changed {
      $0.labels[field] = label.map { FieldLabel($0) { $0.lowercased() } }
      $0.answers[field] = answer.map { FieldAnswer(text: $0, key: $0.lowercased()) }
    }
  }

  package func priced(_ low: Double, _ middle: Double, _ high: Double, sale: Double, comps: Int = 20)
    -> SampleRecord
  {
    changed {
      $0.estimate = PriceRange(low: low, middle: middle, high: high)
      $0.rawEstimate = $0.estimate
      $0.shownPrice = $0.band?.showsPrice == false ? nil : $0.estimate
      $0.compCount = comps
      $0.salePrice = sale
    }
  }

  /// The same sample, ended in an error.
  package var crashed: SampleRecord {
    changed {
      $0.error = "the reader crashed"
      $0.failure = .error
      $0.score = 0
      $0.band = .insufficient
      $0.answers = [:]
      $0.estimate = nil
      $0.rawEstimate = nil
      $0.shownPrice = nil
    }
  }

  /// The same sample as a phone with image models would have seen it.
  package var onAPhone: SampleRecord {
    changed {
      $0.device = "phone"
      $0.signals = ["visual match": 0.9, "garment type": 0.9]
    }
  }

  package func changed(by change: (inout SampleRecord) -> Void) -> SampleRecord {
    var copy = self
    change(&copy)
    return copy
  }
}

extension [SampleRecord] {
  package func judged(by outcome: Outcome = .brand) -> Cohort {
    Cohort(Run(self) { $0.outcome = outcome })
  }
}

extension Run {
  package init(
    _ records: [SampleRecord], aliases: [String: String] = [:], setUp: (inout RunManifest) -> Void = { _ in }
  ) {
    var manifest = RunManifest(datasetName: "made up", sampleCount: records.count)
    setUp(&manifest)
    self.init(manifest: manifest, records: records, aliases: aliases)
  }
}
