import Basics
import RunRecord
import Scoring
import Statistics
import TagPipeline

extension GatePolicy {
  /// Each band's accuracy and the green light's losses. One fails when the run significantly misses it and does
  /// worse than the baseline; if the baseline missed it too, significantly worse.
  func targetChecks(before: Cohort, after: Cohort) -> [Check] {
    let greenLimit = config.launchGates.maximumGreenLossRate
    let bands = Band.allCases.compactMap { band in
      config.calibration.targets[band].map { (Metric.accuracy(in: band, target: $0), Limit.atLeast($0)) }
    }
    let targets = (bands + [(.greenLossRate(limit: greenLimit), .atMost(greenLimit))]).map { metric, limit in
      (metric: metric, limit: limit, share: after.share(of: metric))
    }
    let missed = targets.count { !$0.limit.isKept(by: $0.share.value ?? $0.limit.value) }

    return targets.filter { $0.share.count > 0 }.map { metric, limit, share in
      var check = Check(metric, measured: share.estimate, limit: limit, status: .passed)
      check.baseline = before.value(of: metric)
      let comparison = PairedComparison(metric, before: before, after: after)
      guard check.isBetter != true, comparison.gain < 0 else { return check }

      let wasMissed = check.baseline.map { !limit.isKept(by: $0) } ?? false
      let pValue = max(limit.pValue(ofMissBy: share), wasMissed ? comparison.test.pValueOfFall : 0)
      let adjusted = min(1, pValue * Double(max(missed, 1) * Correction.parts))
      check.pValue = (pValue, adjusted)
      if pValue <= settings.significance {
        check.status = adjusted <= settings.significance ? .failed : .warned
      }
      return check
    }
  }
}

extension GateSettings {
  /// The floors and ceilings, measured on `cohort`. One that cannot be measured is not kept.
  func limitChecks(of cohort: Cohort) throws -> [Check] {
    try limits().map { limit in
      var check = limit
      check.measured = cohort.plainEstimate(of: limit.metric)
      if let value = check.measured.value, limit.limit?.isKept(by: value) == true { check.status = .passed }
      return check
    }
  }

  /// The floors and ceilings, with nothing measured yet. Throws for one that no metric can have.
  @discardableResult
  package func limits() throws -> [Check] {
    try Self.limits(floors, named: "floor", Limit.atLeast)
      + Self.limits(ceilings, named: "ceiling", Limit.atMost)
  }

  private static func limits(_ values: [String: Double], named kind: String, _ limit: (Double) -> Limit)
    throws
    -> [Check]
  {
    try values.sorted { $0.key < $1.key }.map { name, value in
      guard let metric = Metric.named(name) else {
        let nearest = Metric.reported.map(\.name).nearest(to: name)
        throw InputError(PolicyFault.unknownMetric(name, limit: kind, meant: nearest))
      }
      guard !(metric.isProportion || metric.isAboutScores) || (0...1).contains(value) else {
        throw InputError(PolicyFault.notAShare(metric: name, limit: kind))
      }
      var check = Check(metric, measured: Estimate(), limit: limit(value), status: .failed)
      check.qualifier = kind
      return check
    }
  }
}
