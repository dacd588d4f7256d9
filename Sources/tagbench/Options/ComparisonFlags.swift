import Basics
import CommandKit
import Foundation
import Gate
import Reporting
import RunRecord
import Runner

/// The command line that `compare` and `gate` share.
struct ComparisonFlags: ParameterGroup {
  @Operand("RUN", "The run folder to judge") var run: URL
  @Option("baseline", "RUN", "The run folder to compare it with") var baseline: URL
  @Option("out", "DIR", "Write the comparison here, and leave RUN and its report alone") var out: URL?
  @Option(
    "tolerance", "POINTS", "How far an accuracy may worsen, in percentage points (default: 1)",
    within: 0...100)
  var tolerance: Double?
  @Flag("strict", "Fail on warnings too") var strict: Bool
  @Flag("allow-removed", "Judge the shared samples even if some of the baseline's are gone")
  var allowRemoved: Bool
  @Option("config", "FILE", "Judge by this config, not by the baseline's") var config: URL?

  /// Writes the comparison, and prints its gist. Whatever goes wrong, no earlier verdict is left standing.
  func compare(needsLabels: Bool) throws -> Comparison {
    let folder = RunFolder(run)
    guard let out, !out.isSamePlace(as: run) else {
      return try folder.update { try compare(folder, into: nil, needsLabels: needsLabels) }
    }
    return try ResultFolder.update(out, kind: "comparison") {
      try compare(folder, into: out, needsLabels: needsLabels)
    }
  }

  private func compare(_ folder: RunFolder, into elsewhere: URL?, needsLabels: Bool) throws -> Comparison {
    let reportTellsVerdict = elsewhere == nil && folder.holdsComparison
    if let elsewhere { try ComparisonFile.removeAll(from: elsewhere) } else { try folder.removeComparison() }

    let current = try phase("Reading the run") { try folder.loadWhole() }
    let comparison: Comparison
    do {
      if needsLabels { try folder.requireLabels(in: current, to: "gate") }
      let old = try phase("Reading the baseline") { try RunFolder(baseline).loadWhole(as: "the baseline") }
      comparison = try phase("Comparing") {
        try Comparison(run: current, baseline: old, policy: policy(for: current, against: old))
      }
    } catch {
      if reportTellsVerdict { try folder.renewReport(on: current, comparison: nil) }
      throw error
    }
    if let elsewhere {
      try RegressionFiles.write(comparison, to: elsewhere)
    } else {
      try phase("Writing the report") { try folder.renewReport(on: current, comparison: comparison) }
    }
    Console.result(RegressionFiles.summary(comparison))
    Console.result("Report: \(ComparisonFile.comment.url(in: out ?? run).relativePath)")
    return comparison
  }

  private func policy(for current: Run, against baseline: Run) throws -> GatePolicy {
    var policy = GatePolicy(run: current.manifest, baseline: baseline.manifest)
    if let config { policy = GatePolicy(try HarnessConfig(file: config)) }
    if let tolerance { policy.settings.tolerance = tolerance }
    if strict { policy.settings.strict = true }
    if allowRemoved { policy.settings.allowRemoved = true }
    return policy
  }
}
