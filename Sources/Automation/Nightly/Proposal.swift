import Basics
import Foundation
import TagPipeline

/// The one pull request that offers the calibrated config, which later nights keep up to date.
package struct Proposal {
  private static let title = "Adopt the recalibrated thresholds"

  private let project: ProjectFile
  private let calibration: URL
  private let base: String?
  private let branch: String
  private let git: Git
  private let gitHub: GitHub

  /// It goes from `branch` into `base`, which is by default the current branch.
  package init(_ project: ProjectFile, calibration: URL, base: String?, branch: String) {
    self.project = project
    self.calibration = calibration
    self.base = base
    self.branch = branch
    git = Git(in: project.folder)
    gitHub = GitHub(in: project.folder)
  }

  /// Opens or updates the pull request if there is anything to offer, and says what it did.
  package func offer() throws -> String {
    let advice = try CalibrationAdvice(in: calibration)
    let report = calibration.appending(path: "calibration.md").absoluteURL
    guard advice.changeRecommended else { return "No pull request: no change is recommended." }
    // The withdrawal of a refuted threshold is offered too, though that makes the run unfit for the app.
    guard advice.likeTheApp ?? advice.fitForApp else {
      return "No pull request: the result is not for the app; calibration.md says why."
    }
    let files = try changedFiles()
    func holdsChanges(_ commit: String) throws -> Bool {
      try git.tree(of: commit, changing: files) == git("rev-parse", "\(commit)^{tree}")
    }
    guard try !holdsChanges("HEAD") else {
      return "No pull request: the config already holds these settings."
    }
    guard let base = base ?? git.attempt("symbolic-ref", "--short", "HEAD") else {
      throw InputError(ProjectFault.detachedHead)
    }

    let tip = try git.fetchTip(of: branch)
    let open = try gitHub.openPullRequest(from: branch)
    if let tip, let open, try git("log", "-1", "--format=%ce", tip) != Git.botEmail {
      return "No pull request: someone has added to #\(open), so it is left as it is."
    }
    if try tip.map(holdsChanges) != true {
      let message = "\(Self.title)\n\nThe nightly calibration recommends them."
      let commit = try git.commit(
        tree: git.tree(of: "HEAD", changing: files), after: "HEAD", message: message)
      let reference = "refs/heads/\(branch)"
      try git(
        "push", "--quiet", "--force-with-lease=\(reference):\(tip ?? "")", "origin", "\(commit):\(reference)")
    }
    guard let open else {
      return
        "Opened \(try gitHub.createPullRequest(from: branch, into: base, title: Self.title, body: report))"
    }
    try gitHub.describe(pullRequest: open, as: String(contentsOf: report, encoding: .utf8))
    return "Updated #\(open)."
  }

  /// The new config and, unless it names that already, tagbench.json, by their paths in the repository.
  private func changedFiles() throws -> [String: Data?] {
    let isNameFree = !project.folder.appending(path: "config.json").isTaken
    let named = project.text("config") ?? (isNameFree ? "config.json" : "tagbench-config.json")
    let file = named.hasPrefix("/") ? URL(filePath: named) : project.folder.appending(path: named)
    let path = ProjectFile.path(to: file, from: project.folder)
    guard !path.hasPrefix("/") else {
      throw project.error(.configOutsideRepository)
    }
    var files: [String: Data?] = [path: try Data(contentsOf: calibration.appending(path: "config.json"))]
    var changed = project
    changed.members["config"] = .string(named)
    // The new config holds these settings, and they would otherwise override its thresholds.
    changed.members["set"] = nil
    if changed.members != project.members { files[ProjectFile.name] = try changed.json() }
    return files
  }
}
