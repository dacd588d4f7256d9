import Basics
import CommandKit
import Foundation

/// Judges the working tree against the commit where it left its target branch, and against that commit's anchor.
package struct PullRequestGate {
  /// What the comparisons came to.
  struct Judgement {
    var verdict: Verdict
    /// Sentences in Markdown that come before the comparison.
    var notices: [String] = []
    /// The comparison that decided, and any other.
    var reports: [String] = []
  }

  /// The flags for `tagbench gate`, each as one word.
  package var gateFlags: [String] = []
  package var showsPhotos = false
  /// The pull request to comment on; by default, the one that the job runs for.
  package var pullRequest: Int?
  private let change: Checkout
  private let target: String
  private let out: URL

  package init(_ project: ProjectFile, target: String, out: URL) {
    change = Checkout(project)
    self.target = target
    self.out = out.absoluteURL
  }

  private var changeRun: URL { out.appending(path: "change") }
  private var baselineRun: URL { out.appending(path: "baseline") }
  private var anchorRun: URL { out.appending(path: "anchor") }

  package func run() throws -> Verdict {
    let results = try ResultFolder.forAutomation(at: out, kind: "gate")
    defer { withExtendedLifetime(results) {} }
    try results.removeResults()
    try Judge.clearVerdict(of: changeRun)
    do {
      let judgement = try judge()
      for notice in judgement.notices { Console.result(notice) }
      try publish(judgement)
      return judgement.verdict
    } catch {
      // An earlier push's "passed" must not stand beside this one.
      let notice = "## The gate could not run\n\nThe job's log says why."
      try? publish(Judgement(verdict: .notComparable, reports: [notice]))
      throw error
    }
  }

  private func judge() throws -> Judgement {
    let baseCommit = try mergeBase()
    try change.evaluate(as: "the change", into: changeRun, showsPhotos: showsPhotos)
    let base = try Checkout(at: baseCommit, beside: change, fallback: change.project)
    defer { withExtendedLifetime(base) {} }
    try base.evaluate(as: "the baseline, \(baseCommit.shortHash)", into: baselineRun, showsPhotos: false)
    let judge = Judge(programs: [try base.program(), try change.program()], flags: gateFlags)

    var ruling = try judge.rule(on: changeRun, against: baselineRun)
    var judgement = Judgement(verdict: ruling.verdict, reports: [ruling.report])
    if ruling.verdict == .passed,
      let stricter = try checkAnchor(of: base, at: baseCommit, by: judge, noting: &judgement)
    {
      judgement.verdict = stricter.verdict
      judgement.reports = [stricter.report, Self.folded("Against the baseline alone", ruling.report)]
      ruling = stricter
    }
    if ruling.isBySubstitute {
      judgement.notices.append("The baseline's tagbench cannot read this run, so the change's own judged it.")
    }
    checkMoveOfAnchor(from: base.project.anchor, within: baseCommit, noting: &judgement)
    Console.result(ruling.gist)
    return judgement
  }

  /// Returns the ruling, if any, that turns down a change which passed against its baseline.
  private func checkAnchor(
    of base: Checkout, at baseCommit: String, by judge: Judge, noting judgement: inout Judgement
  ) throws -> Judge.Ruling? {
    let commit: String
    do {
      guard let anchor = try Anchor.commit(of: base.project, in: baseCommit, git: change.git),
        anchor != baseCommit
      else { return nil }
      commit = anchor
      try Checkout(at: commit, beside: change, fallback: base.project)
        .evaluate(as: "the anchor, \(commit.shortHash)", into: anchorRun, showsPhotos: false)
    } catch  where change.project.anchor != base.project.anchor {
      // The change that replaces an anchor which no longer runs must be able to pass.
      judgement.notices.append("The old anchor cannot be run, so this change may lose nothing at all.")
      return try rulingWithoutTolerance(by: judge)
    }

    // Each removal of samples since then has passed a gate of its own.
    let sinceAnchor = ["--allow-removed"]
    let trial = out.appending(path: "against-anchor")
    func holds(_ run: URL) throws -> Bool {
      try judge.rule(on: run, against: anchorRun, out: trial, adding: sinceAnchor).verdict == .passed
    }
    if try holds(changeRun) {
      judgement.notices.append("It also passes against the anchor, \(commit.shortHash).")
      return nil
    }
    guard try holds(baselineRun) else {
      judgement.notices.append(
        """
        The target branch already fails against the anchor, \(commit.shortHash), so this change may lose nothing at \
        all. Win the loss back, or move the `anchor` in \(ProjectFile.name).
        """)
      return try rulingWithoutTolerance(by: judge)
    }
    judgement.notices.append(
      """
      **Small losses have added up.** This change passes against its baseline, but takes the total since the anchor, \
      \(commit.shortHash), past the tolerance. To accept the losses so far, move the `anchor` in \(ProjectFile.name), \
      in a change of its own.
      """)
    return try judge.rule(on: changeRun, against: anchorRun, adding: sinceAnchor)
  }

  private func rulingWithoutTolerance(by judge: Judge) throws -> Judge.Ruling? {
    let ruling = try judge.rule(on: changeRun, against: baselineRun, adding: ["--tolerance=0"])
    return ruling.verdict == .passed ? nil : ruling
  }

  /// A new anchor must have passed a gate itself, and must outlast a squash or a rebase of this change.
  private func checkMoveOfAnchor(
    from old: String?, within baseCommit: String, noting judgement: inout Judgement
  ) {
    guard change.project.anchor != old else { return }
    guard let named = change.project.anchor else {
      return judgement.notices.append(
        "**This change moves the anchor** back to the commit that added \(ProjectFile.name).")
    }
    guard let commit = change.git.commit(named),
      change.git.attempt("merge-base", "--is-ancestor", commit, baseCommit) != nil,
      change.git.attempt("rev-parse", "--symbolic-full-name", named).map({
        $0.isEmpty || $0.hasPrefix("refs/tags/")
      })
        == true
    else {
      judgement.verdict = .failed
      return judgement.notices.append(
        "**The gate fails: the new anchor is no fixed commit of the target branch.** Give one's hash or tag.")
    }
    judgement.notices.append(
      "**This change moves the anchor** to \(commit.shortHash), and so accepts every loss up to that commit.")
  }

  private func mergeBase() throws -> String {
    guard change.git.top?.isSamePlace(as: change.project.folder) == true else {
      throw change.project.error(.notAtRepositoryRoot)
    }
    guard let commit = change.git.attempt("merge-base", "--end-of-options", "HEAD", target) else {
      throw InputError(ProjectFault.noSharedHistory(base: target))
    }
    return commit
  }

  private func publish(_ judgement: Judgement) throws {
    let text = (judgement.notices.map { "> \($0)" } + judgement.reports).joined(separator: "\n\n") + "\n"
    try AtomicFile.write(text, to: out.appending(path: "comment.md"))
    try AtomicFile.write(judgement.verdict.json, to: out.appending(path: "gate.json"))
    GitHub.summarise(text)
    guard let number = pullRequest ?? GitHub.pullRequest else { return }
    do {
      try GitHub(in: change.project.folder).comment(text, on: number)
    } catch {
      Console.warn(
        "no comment was posted, as from a fork, whose token may only read. The job's summary has it.")
    }
  }

  private static func folded(_ title: String, _ markdown: String) -> String {
    "<details><summary>\(title)</summary>\n\n\(markdown)\n</details>"
  }
}
