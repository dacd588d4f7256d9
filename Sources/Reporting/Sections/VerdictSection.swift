import Analysis
import Basics
import Judging
import RunRecord
import Statistics

/// Ship or not, how good the pipeline is, and what data that rests on.
struct VerdictSection {
  let report: RunReport

  var section: Section {
    let measured = (Metric.headlines + [.wrongClaimRate, .garmentAccuracy]).filter {
      report.evaluation[$0].value != nil
    }
    let stats = measured.map {
      Stat($0, report.evaluation[$0], change: report.changes?.change(in: $0))
    }
    let method: Prose = """
      The range beside a figure is its 95% interval, by garment. A gate passes or fails only when its whole interval does. \
      The app's wording keeps the lower bands from making a hard claim, so that gate needs no measuring.
      """
    var blocks: [Block] = [.headline(tone, title: title, findings), .footnote(basis)]
    if !stats.isEmpty { blocks.append(.stats(stats)) }
    blocks.append(notices: DataNotices(report: report).all)
    blocks += [.heading("Launch gates"), .table(GateTable(report: report).table), .footnote(method)]
    return Section("Verdict", blocks)
  }

  var title: String {
    switch report.verdict.decision {
    case .doNotShip: report.manifest.isSynthetic ? "Do not ship, judged on synthetic data" : "Do not ship yet"
    case .tooLittleData: "Too little data to tell"
    case .unlikeTheApp: reservation
    case .shipIfFastEnough: "Ready to ship, once timed on a phone"
    case .ship: "Ready to ship"
    }
  }

  /// Can we ship, will shoppers lose money, and what to fix next.
  var findings: [Prose] {
    let unmeasured: Prose = "Whether shoppers lose money is not measured: no shown price has a labelled sale."
    let money = MoneyFindings(evaluation: report.evaluation).summary ?? unmeasured
    return [Prose(sentences: [gates, brand]), money, FixesSection(report: report).nextStep].compactMap(\.self)
  }

  /// What the cards and the small print say, for a terminal, which has neither.
  var details: [Prose] { [quality, basis].compactMap(\.self) }

  private var tone: Tone {
    switch report.verdict.decision {
    case .doNotShip: .loss
    case .tooLittleData, .unlikeTheApp: .doubt
    case .ship, .shipIfFastEnough: .gain
    }
  }

  /// Names the gravest way in which a run that passes is unlike the app; the notices name them all.
  private var reservation: String {
    switch report.verdict.gaps.first {
    case .syntheticSamples, .syntheticComps: "Passes on synthetic data; confirm on real photos"
    case .typedText: "Passes on recorded text; confirm on photos"
    default: "Passes, but this run is not like the app"
    }
  }

  private var gates: Prose {
    func names(_ status: LaunchCheck.Status) -> String? {
      let names = report.verdict.checks.filter { $0.status == status }.map(\.gate.shortName)
      return names.isEmpty ? nil : names.listed()
    }
    let passed = report.verdict.checks.count { $0.status == .passed }
    return Prose(sentences: [
      "\(passed) of \(report.verdict.checks.count) launch gates \(passed == 1 ? "passes" : "pass").",
      names(.failed).map { "Failing: \($0)." }, names(.undecided).map { "Too little data to tell: \($0)." },
      names(.unmeasured).map { "Not measured: \($0)." },
    ])
  }

  private var brand: Prose? {
    report.evaluation[.brandAccuracy].value.map {
      "The brand is right for \(percent: $0) of labelled samples\(amongBranded)."
    }
  }

  private var quality: Prose? {
    func sentence(_ metric: Metric, _ words: (String) -> Prose) -> Prose? {
      report.evaluation[metric].value.map { words(NumberStyle.percent($0)) }
    }
    let sentences = [
      sentence(.readRate) { "\($0) of the labelled tag fields are read correctly." },
      sentence(.wrongClaimRate) { "\($0) of the claims are wrong." },
      sentence(.garmentAccuracy) { "The garment's family is right for \($0)." },
      sentence(.rescanPromptRate) { "Shoppers are told to rescan \($0) of the time." },
      sentence(.priceMdape) { "The typical price is \($0) off." },
      sentence(.rangeCoverage) { "The price range holds \($0) of sales." },
    ]
    return sentences.allSatisfy { $0 == nil } ? nil : Prose(sentences: sentences)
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
    if report.records.contains(where: { $0.photoCount != nil }) { return "sample" }
    switch report.records.count(where: { $0.isTypedText }) {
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
    return "This rests on \(count, samples)\(ofGarments) from “\(manifest.datasetName)”\(comps)."
  }
}
