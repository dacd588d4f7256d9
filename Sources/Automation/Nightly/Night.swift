import Basics
import CommandKit
import Foundation

/// One night: a run, its comparisons and calibration, a line of the history, and a site that may be public.
package struct Night {
  /// The night's name in the history; by default, today's date.
  package var name: String?
  /// A finished run, such as merged shards, to take instead of making one.
  package var givenRun: URL?
  /// A run to compare with instead of the night before.
  package var givenBaseline: URL?
  /// The branch of origin that keeps the history.
  package var historyBranch: String?
  package var showsPhotos = false
  private let checkout: Checkout
  private let out: URL
  private let history: NightHistory

  package init(_ project: ProjectFile, out: URL) {
    checkout = Checkout(project)
    self.out = out.absoluteURL
    history = NightHistory(url: self.out.appending(path: "history"))
  }

  private var run: URL { givenRun?.absoluteURL ?? out.appending(path: "run") }
  private var calibration: URL { out.appending(path: "calibration") }

  package func pass() throws -> Verdict {
    let results = try ResultFolder.forAutomation(at: out, kind: "nightly")
    defer { withExtendedLifetime(results) {} }
    // Last night's advice must not be proposed as tonight's.
    try ResultFolder.fill(calibration, kind: "calibration", with: [:])
    try Backup.setAside(calibration.appending(path: "calibration.json"))

    let branch = try openBranch()
    let night = name ?? history.nextName
    let earlier = NightHistory.Manifest(in: run)
    let verdict: Verdict
    do {
      verdict = try judge(night)
    } catch {
      // The history shows a run that began tonight and broke, but never in place of one that finished.
      if let begun = NightHistory.Manifest(in: run), begun != earlier, !history.folder(night).isTaken {
        try history.add(run, as: night)
        try branch?.save(night)
      }
      throw error
    }
    let site = Site(url: out.appending(path: "site"))
    try site.renew(from: run, calibration: calibration, history: history, by: checkout.program())
    try branch?.save(night)
    Console.result("Site: \(ProjectFile.path(to: site.index, from: .currentDirectory()))")
    return verdict
  }

  private func openBranch() throws -> HistoryBranch? {
    guard let historyBranch else { return nil }
    guard checkout.git.hasOrigin else {
      Console.note("This repository has no origin, so the history stays on this machine.")
      return nil
    }
    return try HistoryBranch(historyBranch, of: checkout.git, restoring: history)
  }

  private func judge(_ night: String) throws -> Verdict {
    if givenRun == nil {
      try Judge.clearVerdict(of: run)
      Console.result(try checkout.evaluate(as: "tonight's state", into: run, showsPhotos: showsPhotos))
    }
    Console.result(try checkout.program().output(["calibrate", run.path, "--out", calibration.path]))
    var verdicts = try compare(night).map(\.verdict)

    if let refuted = try CalibrationAdvice(in: calibration).refuted, !refuted.isEmpty {
      let finding =
        "The night fails: the test garments refute the threshold in force for \(refuted.listed())."
      Console.result(finding)
      GitHub.summarise("> **\(finding)**")
      verdicts.append(.failed)
    }
    GitHub.summarise(try String(contentsOf: calibration.appending(path: "calibration.md"), encoding: .utf8))

    var extra = ["calibration/config.json": try Data(contentsOf: calibration.appending(path: "config.json"))]
    extra["gate.json"] = verdicts.max().map { Data($0.json.utf8) }
    try history.add(run, as: night, extra: extra)
    return verdicts.max() ?? .passed
  }

  /// Compares the run with the night before and with the anchor. Its own report tells of the worse result.
  private func compare(_ night: String) throws -> [Judge.Ruling] {
    // Samples leave the dataset through the gate, or were never in git.
    let judge = Judge(programs: [try checkout.program()], flags: ["--allow-removed"])
    var rulings: [Judge.Ruling] = []
    for (title, baseline) in try [nightBefore(night), anchor()].compactMap(\.self) {
      let isDecided = rulings.contains { $0.verdict != .passed }
      let aside = out.appending(path: "against-anchor")
      var ruling = try judge.rule(on: run, against: baseline, out: rulings.isEmpty ? nil : aside)
      if !rulings.isEmpty, !isDecided, ruling.verdict != .passed {
        ruling = try judge.rule(on: run, against: baseline)
      }
      Console.result("Against \(title): \(ruling.gist)")
      GitHub.summarise("# Against \(title)\n\n\(ruling.report)")
      rulings.append(ruling)
    }
    return rulings
  }

  /// That night's own run if this machine still has it, and otherwise a new run of its commit.
  private func nightBefore(_ night: String) throws -> (title: String, run: URL)? {
    if let givenBaseline { return ("the baseline", givenBaseline.absoluteURL) }
    guard let (name, manifest) = history.lastFinished(before: night) else { return nil }
    let title = "the night before, \(name)"
    if history.holdsSamples(name) { return (title, history.folder(name)) }
    guard let commit = manifest.commit.flatMap(checkout.git.commit) else {
      Console.warn("neither the run nor the commit of \(name) is here, so tonight is not compared with it.")
      return nil
    }
    return (title, try evaluate(commit, as: title, in: "night-before"))
  }

  private func anchor() throws -> (title: String, run: URL)? {
    guard let commit = try Anchor.commit(of: checkout.project, in: "HEAD", git: checkout.git) else {
      return nil
    }
    let title = "the anchor, \(commit.shortHash)"
    return (title, try evaluate(commit, as: title, in: "anchor"))
  }

  private func evaluate(_ commit: String, as role: String, in name: String) throws -> URL {
    let folder = out.appending(path: name)
    try Checkout(at: commit, beside: checkout, fallback: checkout.project)
      .evaluate(as: role, into: folder, showsPhotos: false)
    return folder
  }
}
