import Basics
import CommandKit
import Foundation
import Gate
import Insights
import Reporting
import ResultTables
import RunRecord
import Scoring

/// Writes every table and report of a run, and returns a few lines about it for standard output.
///
/// Without a baseline, an earlier comparison is removed, unless `keepsComparison` says that it still holds.
func publish(
  _ run: Run, _ extras: RunExtras, in folder: RunFolder, baseline: Run?, includePhotos: Bool,
  keepsComparison: Bool = false
) throws -> String {
  let evaluation = Evaluation(run)
  return try alongside {
    try RunTables.write(evaluation, timings: extras.timings, to: folder.url)
    try folder.write(evaluation.summary)
  } do: {
    let comparison = try baseline.map { try Comparison(run: run, baseline: $0) }
    if comparison != nil || !keepsComparison { try folder.removeComparison() }
    let summary = try folder.writeReport(
      on: evaluation, extras, comparison: comparison, includePhotos: includePhotos)
    let lines = [
      summary, comparison.map(RegressionFiles.summary), "Report: \(folder.reportPage.relativePath)",
    ]
    return lines.compactMap(\.self).joined(separator: "\n")
  }.main
}

extension RunFolder {
  /// Writes the report again so that it tells of `comparison`, or of none. Photos that were left out stay out.
  func renewReport(on run: Run, comparison: Comparison?) throws {
    var extras = RunExtras(details: [], timings: [])
    do {
      extras = try RunExtras(details: details(), timings: timings())
    } catch let damage as InputError {
      // A verdict rests on the records alone.
      Console.warn("the report shows no samples: \(damage)")
    }
    _ = try writeReport(on: Evaluation(run), extras, comparison: comparison, includePhotos: showsPhotos())
  }

  /// Writes the comparison's files and the report, and returns the report's gist.
  fileprivate func writeReport(
    on evaluation: Evaluation, _ extras: RunExtras, comparison: Comparison?, includePhotos: Bool
  ) throws -> String {
    try write(showsPhotos: includePhotos)
    let changes = try comparison.map { BaselineChanges($0, shown: extras.details) } ?? baselineChanges()
    let catalogGain = try CatalogReplay.gain(in: evaluation, transcripts: transcripts)
    let report = RunReport(evaluation, details: extras.details, changes: changes, catalogGain: catalogGain)
    try report.write(in: url, timings: extras.timings, includePhotos: includePhotos, transcripts: transcripts)
    if let comparison, let changes {
      try write(changes)
      try RegressionFiles.write(comparison, to: url)
    }
    return report.summary
  }
}
