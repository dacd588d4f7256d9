import Basics
import Judging
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// The gate's scores, compared on all the shared samples and on each slice in which answers changed.
struct ScoreChecks {
  /// A run may lack the answer for this share of the samples, as when a scan that timed out logs no latency.
  private static let mostUnanswered = 0.05
  static let bandColumn = "band"

  let settings: GateSettings
  /// Whether both runs come from the same outside source, so that an answer which is gone was withheld.
  let isSameSource: Bool

  static func scores(before: Cohort, after: Cohort) -> [PairedValues] {
    Metric.all.filter { $0.gate != nil }.parallelMap { PairedValues($0, before: before, after: after) }
  }

  /// The records' slices, and the high and the medium band. A sample counts under the higher of its two bands.
  ///
  /// Slicing by one run's band would be biased, since its high band can only fall.
  static func slices(before: Cohort, after: Cohort, of records: [SampleRecord]) -> [Slice.Members] {
    let bands = zip(before.values { $0.band }, after.values { $0.band }).map { old, new in
      Band.allCases.first { $0 == old || $0 == new }
    }
    let byBand: [Slice.Members] = Band.allCases.filter { !$0.promptsRescan }.map { band in
      (Slice.Name(column: bandColumn, value: band.rawValue), bands.indices.filter { bands[$0] == band })
    }
    return after.indices { records[$0.recordIndex].slices } + byBand
  }

  func checks(of scores: [PairedValues], slices: [Slice.Members]) -> [Check] {
    let whole = scores.map { Check(PairedComparison($0)) }
    let sliced = scores.filter { !$0.isUnchanged }.flatMap { values in
      slices.compactMap { check(of: values, in: $0) }
    }
    let toleranced = (whole + sliced).map(withTolerance)
    let correction = Correction(for: toleranced, level: settings.significance)
    let worse = Set(whole.filter { $0.isBetter == false }.map(\.metric))
    let tested = toleranced.map { test($0, correctedBy: correction, isWholeWorse: worse.contains($0.metric)) }

    let gains = Dictionary(
      tested.map { (Score(metric: $0.metric.name, slice: $0.slice), $0.comparison?.gain ?? 0) },
      uniquingKeysWith: max)
    let isAnyImproved = tested.contains(where: \.isImproved)
    return tested.map { check in
      var check = check
      if let outranking = check.metric.gate?.yieldsTo,
        gains[Score(metric: outranking, slice: check.slice)] ?? 0 > 0
      {
        return check
      }
      check.status =
        check.slice == nil
        ? status(ofWhole: check, isAnyImproved: isAnyImproved)
        : status(ofSlice: check, whole: whole.first { $0.metric == check.metric }?.comparison)
      return check
    }
  }

  private struct Score: Hashable {
    var metric: String
    var slice: Slice.Name?
  }

  private func check(of values: PairedValues, in slice: Slice.Members) -> Check? {
    guard slice.indices.count >= settings.slices.minimumGroups else { return nil }
    let comparison = PairedComparison(values, at: slice.indices)
    guard comparison.hasMoved, comparison.garments >= settings.slices.minimumGroups else { return nil }
    return Check(comparison, in: slice.name)
  }

  private func withTolerance(_ check: Check) -> Check {
    var check = check
    guard let rule = check.metric.gate else { return check }
    check.tolerance = rule.tolerance(settings)
    guard let slice = check.slice else { return check }
    let least = slice.column == Self.bandColumn ? 0 : rule.leastSliceTolerance
    check.tolerance = rule.tolerance(settings).widened(by: settings.slices, leastAmount: least)
    return check
  }

  private func test(_ check: Check, correctedBy correction: Correction, isWholeWorse: Bool) -> Check {
    guard let comparison = check.comparison, comparison.samples > 0 else { return check }
    var check = check
    let pValue = comparison.test.pValueOfFall
    let factor = correction.factor(for: comparison)
    check.pValue = (pValue, min(1, pValue * factor))
    // Some of many slices always drift, so one is news only past its tolerance, and not against the trend.
    let isNews = check.slice == nil || (check.isPastTolerance && !isWholeWorse)
    if comparison.gain > 0, isNews, check.metric.gate?.benefit != nil {
      check.isImproved = comparison.test.pValueOfRise * factor <= settings.significance
    }
    if check.slice == nil, check.metric.unit == .share {
      let garments = comparison.test.smallestDetectableFall(
        among: comparison.garments, at: settings.significance / factor)
      check.detectableDrop = garments.map { Double($0) / Double(comparison.garments) }
    }
    return check
  }

  private func status(ofWhole check: Check, isAnyImproved: Bool) -> Check.Status {
    guard let comparison = check.comparison, let rule = check.metric.gate else { return check.status }
    let isWorse = check.isBetter == false
    let isSignificant = isWorse && (check.pValue?.adjusted ?? 1) <= settings.significance
    let isPastTolerance = isWorse && check.isPastTolerance
    let isWithheld = Double(comparison.unanswered) > Self.mostUnanswered * Double(comparison.samples)
    let isEstablished =
      switch rule.fails {
      case .always: true
      case .ifSignificant: isSignificant
      case .unlessOutweighed: isSignificant || !isAnyImproved
      }
    if (isPastTolerance && isEstablished) || (isWithheld && isSameSource) { return .failed }
    return isPastTolerance || isSignificant || isWithheld ? .warned : check.status
  }

  /// A slice may also lose as much as the whole run gains, since even a plain repair suits some items less.
  private func status(ofSlice check: Check, whole: PairedComparison?) -> Check.Status {
    guard let comparison = check.comparison, let tolerance = check.tolerance, let pValue = check.pValue,
      check.isBetter == false, check.isPastTolerance, pValue.alone <= settings.significance
    else { return .passed }
    var margin = 0.0
    if let whole, whole.gain > 0 { margin = whole.gain + whole.allowanceForSkew(among: comparison.garments) }
    let isHarm = comparison.exceeds(tolerance, by: margin)
    return isHarm && pValue.adjusted <= settings.significance ? .failed : .warned
  }
}

extension Check {
  /// Whether it moved further than its tolerance, either way.
  package var isPastTolerance: Bool {
    guard let comparison, let tolerance else { return false }
    return comparison.exceeds(tolerance)
  }
}

extension GatePolicy {
  /// Whether a score or a target fails between two sets of answers to the same `records`.
  package func fails(from before: Cohort, to after: Cohort, of records: [SampleRecord]) -> Bool {
    pairedChecks(from: before, to: after, of: records).checks.contains { $0.status == .failed }
  }

  /// The checks of the scores and of the targets, with the values that the scores were compared on.
  func pairedChecks(
    from before: Cohort, to after: Cohort, of records: [SampleRecord], isSameSource: Bool = false
  )
    -> (checks: [Check], scores: [PairedValues])
  {
    let (scores, slices) = alongside {
      ScoreChecks.scores(before: before, after: after)
    } do: {
      ScoreChecks.slices(before: before, after: after, of: records)
    }
    let checks = ScoreChecks(settings: settings, isSameSource: isSameSource).checks(
      of: scores, slices: slices)
    return (checks + targetChecks(before: before, after: after), scores)
  }
}
