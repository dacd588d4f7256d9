import Automation
import CommandKit
import Foundation
import TagPipeline

struct CINightlyCommand: Command {
  static let about = About(
    "ci nightly", "Run and calibrate, compare with the night before and the anchor, and renew the site.",
    discussion: """
      The status is 1 if either comparison fails, or if the test garments refute a threshold in force. The history and \
      the site are written all the same. The site holds aggregates alone.
      """,
    examples: ["tagbench ci nightly", "tagbench ci nightly --history-branch tagbench/history"])

  @Option("out", "DIR", "Where the run, calibration, history and site go (default: runs/nightly)") var out:
    URL?
  @Option("night", "DATE", "The night's name in the history (default: today, in UTC)") var day: Day?
  @Option("run", "RUN", "Take this finished run, such as merged shards, instead of making one") var given:
    URL?
  @Option("baseline", "RUN", "Compare with this run instead of the night before") var baseline: URL?
  @Option("history-branch", "NAME", "Keep the history on this branch of origin too") var branch: String?
  @Flag("photos", "Show photos in the run's own report, which is not part of the site") var photos

  func run() throws {
    let project = try ProjectFile.required()
    var night = Night(project, out: out ?? project.folder.appending(path: "runs/nightly"))
    night.name = day?.description
    night.givenRun = given
    night.givenBaseline = baseline
    night.historyBranch = branch
    night.showsPhotos = photos
    try night.pass().end()
  }
}
