import Basics
import Foundation
import Gate
import RunRecord
import Scoring

/// verdict.json: the launch verdict, for scripts.
struct VerdictFile: Encodable {
  struct Row: Encodable {
    var name: String
    var title: String
    var status: String
    var value: Double?
    var low: Double?
    var high: Double?
    var atLeast: Double?
    var atMost: Double?
    var garments: Int
    var blocksLaunch: Bool
  }

  var formatVersion = 1
  var verdict: LaunchVerdict.Decision
  var headline: String
  var cause: String?
  var synthetic: Bool
  var gates: [Row]
  /// The ways in which the run is not like the app.
  var gaps: [String]

  init(report: RunReport) {
    let wording = LaunchWording(verdict: report.verdict, evaluation: report.evaluation)
    verdict = report.verdict.decision
    headline = wording.headline
    cause = wording.cause
    synthetic = report.manifest.isSynthetic
    gaps = report.verdict.gaps.map(\.explanation.plain)
    gates = report.verdict.gates.map { launchGate in
      let check = launchGate.check
      var gate = Row(
        name: check.name, title: check.title,
        status: check.status == .skipped ? "unmeasured" : check.status.rawValue,
        value: check.measured.value, low: check.measured.interval?.lowerBound,
        high: check.measured.interval?.upperBound, garments: launchGate.garments,
        blocksLaunch: launchGate.isInTheWay)
      if case .atLeast(let limit) = check.limit { gate.atLeast = limit }
      if case .atMost(let limit) = check.limit { gate.atMost = limit }
      return gate
    }
  }

  func write(in folder: URL) throws {
    try AtomicFile.write(StoredJSON.document(self), to: folder.appending(path: "verdict.json"))
  }
}
