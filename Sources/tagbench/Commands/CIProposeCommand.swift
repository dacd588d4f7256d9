import Automation
import CommandKit
import Foundation

struct CIProposeCommand: Command {
  static let about = About(
    "ci propose", "Open a pull request with the night's calibrated config, if a change is recommended.",
    discussion: """
      Later nights update that one pull request, until someone else commits to its branch. It needs GitHub's `gh`, \
      signed in.
      """,
    examples: ["tagbench ci propose"])

  @Option("calibration", "DIR", "What `calibrate` wrote (default: runs/nightly/calibration)") var calibration:
    URL?
  @Option("base", "BRANCH", "The branch to merge into (default: the current one)") var base: String?
  @Option("branch", "NAME", "The branch to push") var branch = "tagbench/calibration"

  func run() throws {
    let project = try ProjectFile.required()
    let folder = calibration ?? project.folder.appending(path: "runs/nightly/calibration")
    Console.result(try Proposal(project, calibration: folder, base: base, branch: branch).offer())
  }
}
