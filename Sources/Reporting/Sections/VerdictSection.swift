import Gate
import Judging
import RunRecord
import Scoring
import Statistics

/// Ship or not, how good the pipeline is, and what data that rests on.
struct VerdictSection {
  let report: RunReport

  var section: Section { section(notices: DataNotices(report: report).all) }

  /// Notices can quote the input, so a page that is published has only those on the run's likeness to the app.
  var sectionWithoutNotices: Section { section(notices: report.verdict.gaps.map(\.explanation)) }

  /// The first screen in aligned lines.
  var text: String {
    let opening = ["\(wording.headline)."] + findings.map(\.plain)
    let notes = cards.map { "\($0.title): \(Prose(sentences: $0.paragraphs).plain)" }
    return [opening.joined(separator: "\n"), wording.table.text, notes.joined(separator: "\n")].joined(
      separator: "\n\n")
  }

  private var wording: LaunchWording { LaunchWording(verdict: report.verdict, evaluation: report.evaluation) }

  private func section(notices: [Prose]) -> Section {
    let firstScreen: [Block] = [
      .headline(tone, title: wording.headline, findings),
      .overview(
        [.table(wording.table)], cards: cards.map { Card(title: $0, blocks: $1.map(Block.paragraph)) }),
    ]
    let method: Prose = """
      The range beside a figure is its 95% interval, by garment. A gate passes or fails only when its whole interval \
      does. One price for all is the 10th, 50th and 90th percentile of these sales.
      """
    let measured = (Metric.headlines + [.wrongClaimRate, .garmentAccuracy]).filter {
      report.evaluation[$0].value != nil
    }
    let stats = measured.map { Stat($0, report.evaluation[$0], change: report.changes?.change(in: $0)) }

    var blocks = firstScreen + [.footnote(method)]
    if let open = wording.openGates { blocks.append(.fold("What the open gates need", [.table(open)])) }
    blocks.append(notices: notices)
    if !stats.isEmpty { blocks.append(.stats(stats)) }
    return Section("Verdict", blocks)
  }

  private var findings: [Prose] { [wording.remedy, wording.tally].compactMap(\.self) }

  private var cards: [(title: String, paragraphs: [Prose])] {
    let fix: Prose = FixesSection(report: report).nextStep ?? "No labelled sample went wrong."
    return [
      ("What a green light is worth", LightSection(report: report).worth), ("Fix next", [fix]),
      ("What this rests on", [Prose(sentences: [basis, brand])]),
    ]
  }

  private var tone: Tone {
    switch report.verdict.decision {
    case .notReady: .loss
    case .undecided, .notLikeTheApp: .doubt
    case .ready: .gain
    }
  }

  private var brand: Prose? {
    report.evaluation[.brandAccuracy].value.map {
      "The brand is right for \(percent: $0) of labelled samples\(amongBranded)."
    }
  }

  /// Tags that show no brand are easy to get right, and can flatter the accuracy.
  private var amongBranded: Prose {
    let branded = report.evaluation.all.share { $0.fields.isRightWhereShown(.brand) }
    guard branded.count > 0, branded.count < report.evaluation[.brandAccuracy].count else { return "" }
    return ", and for \(percent: branded.value) of those that show a brand"
  }

  /// What one sample is.
  private var noun: String {
    if report.manifest.source == .predictions { return "prediction" }
    if report.manifest.wasReadElsewhere { return "recorded scan" }
    if report.makeUp.photoSets > 0 { return "sample" }
    switch report.makeUp.typedTexts {
    case 0: return "photo"
    case report.records.count: return "tag text"
    default: return "sample"
    }
  }

  private var basis: Prose {
    let manifest = report.manifest
    let count = report.records.count
    let garments = report.evaluation.all.groupCount
    let ofGarments: Prose = garments < count ? " of \(garments, "garment")" : ""
    let samples = manifest.hasSyntheticSamples ? "synthetic \(noun)" : noun
    let listings = manifest.hasSyntheticComps ? "synthetic comparable listing" : "comparable listing"
    let comps: Prose = manifest.compCount > 0 ? " and \(manifest.compCount, listings)" : ""
    return "\(count, samples)\(ofGarments) from “\(manifest.datasetName)”\(comps)."
  }
}
