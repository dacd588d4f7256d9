import Basics
import CommandKit
import Foundation
import Reporting
import RunRecord
import Scoring

struct ReportCommand: Command {
  static let about = About(
    "report", "Write a run's tables and reports again, from its folder alone.",
    examples: [
      "tagbench report runs/today", "tagbench report runs/today --baseline runs/yesterday",
      "tagbench report runs/today --no-photos",
    ])

  @Operand("RUN", "The folder of a finished run") var location: URL
  @Option("baseline", "RUN", "Show what changed since this run") var baseline: URL?
  @Flag("no-photos", "Leave the photos out of report.html, from now on") var noPhotos
  @Flag("photos", "Show the photos again after --no-photos, if the run kept them") var photos
  @Option("aggregates", "DIR", "Only write DIR/index.html, a page to publish, which names no sample")
  var site: URL?

  func run() throws {
    guard !(photos && noPhotos) else {
      throw UsageError("--photos and --no-photos contradict each other; give one.")
    }
    let folder = RunFolder(location)
    guard let site else { return try folder.update { try renew(folder) } }
    guard baseline == nil, !photos else {
      throw UsageError("--aggregates shows neither changes nor photos. Leave out --baseline and --photos.")
    }
    let report = RunReport(Evaluation(try folder.loadWhole()), details: [], changes: nil)
    try ResultFolder.replace(site, kind: "aggregates") { try report.writeAggregates(in: site) }
    Console.result("Report: \(site.appending(path: "index.html").relativePath)")
  }

  private func renew(_ folder: RunFolder) throws {
    let includePhotos = try photos || (!noPhotos && folder.showsPhotos())
    let run = try phase("Reading the run") { try baseline == nil ? folder.load() : folder.loadWhole() }
    let old = try phase("Reading the baseline") {
      try baseline.map { try RunFolder($0).loadWhole(as: "the baseline") }
    }
    let summary = try phase("Writing the tables and the report") {
      let extras = try RunExtras(details: folder.details(), timings: folder.timings())
      return try publish(
        run, extras, in: folder, baseline: old, includePhotos: includePhotos, keepsComparison: true)
    }
    Console.result(summary)
  }
}
