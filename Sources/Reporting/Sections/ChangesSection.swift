import Basics
import Gate
import Judging
import ResultTables
import RunRecord
import Scoring
import TagPipeline

/// What broke and what was fixed since the baseline.
struct ChangesSection {
  let report: RunReport

  var section: Section {
    guard let changes = report.changes else {
      let remedy: Prose = "Pass an earlier run as `--baseline`."
      return Section("Changes", [.empty("No baseline to compare with", remedy: remedy)])
    }
    let basis: Prose = """
      Against the run of “\(changes.baselineName)” from \(changes.baselineTime.utcMinute), on the \
      \(changes.sharedSamples, "sample") that both hold.
      """
    let reasons: [Prose] = changes.reasons.map { "\(PathMask.text($0))" }
    var blocks: [Block] = [
      .headline(changes.verdict.tone, title: changes.headline, reasons), .paragraph(basis),
    ]
    blocks += metrics(of: changes)
    blocks += list("What broke", changes.samples.filter(\.isBroken), of: changes.brokenCount)
    blocks += list("What was fixed", changes.samples.filter { !$0.isBroken }, of: changes.fixedCount)
    return Section("Changes", blocks)
  }

  private func metrics(of changes: BaselineChanges) -> [Block] {
    let rows = changes.movements.compactMap { movement -> [Cell]? in
      guard let metric = Metric.named(movement.metric), movement.before != movement.after else {
        return nil
      }
      return metric.row(from: movement.before, to: movement.after)
    }
    let columns = ["Metric that moved", "Before", "After", "Change"]
    return rows.isEmpty
      ? [] : [.table(ReportTable(title: "Metrics that moved", columns: columns, rows: rows, visibleRows: 8))]
  }

  private func list(_ title: String, _ samples: [BaselineChanges.Sample], of total: Int) -> [Block] {
    let listed = samples.prefix(BaselineChanges.listedSamples).map(\.before)
    let rows = listed.compactMap { before in
      report.indices[before.id].map { row(from: before, to: report.records[$0].judged(like: before)) }
    }
    guard !rows.isEmpty else { return [] }
    let table = ReportTable(
      title: title, columns: ["Sample", "Label", "Before", "After"], rows: rows, visibleRows: 8)
    var blocks: [Block] = [.heading("\(title) (\(NumberStyle.count(total)))"), .table(table)]
    blocks.appendOmission(showing: rows.count, of: total)
    return blocks
  }

  private func estimate(of record: SampleRecord) -> String {
    guard let error = record.priceError else { return "No price" }
    return "\(NumberStyle.dollars(record.estimatedMiddle)), \(NumberStyle.percent(abs(error))) off"
  }

  /// Only what differs, so that the eye finds it.
  private func row(from before: SampleRecord, to after: SampleRecord) -> [Cell] {
    let fields = TagField.allCases.filter {
      before.answers[$0]?.text.spelling != after.answers[$0]?.text.spelling
    }
    let hasPriceMoved = before.estimate != after.estimate && after.salePrice != nil
    func cell(price: String, note: String? = nil, text: (TagField) -> String) -> Cell {
      let parts = fields.map { "\($0.title): \(text($0))" } + (hasPriceMoved ? [price] : [])
      return Cell(parts.isEmpty ? "Same answers" : parts.joined(separator: " · "), note: note)
    }
    let answers = [before, after].map { record in
      cell(price: estimate(of: record), note: record.error.map(PathMask.text) ?? record.badgeText) { field in
        let answer = record.answers[field]?.text ?? "no answer"
        return record.isRight(field).map { "\(answer) \($0 ? "✓" : "✕")" } ?? answer
      }
    }
    let label = cell(price: "Sold for \(NumberStyle.dollars(after.salePrice))") {
      after.labels[$0]?.text ?? "not labelled"
    }
    let isSame = fields.isEmpty && !hasPriceMoved
    let brand = Cell(after.labels[.brand]?.text ?? "")
    return [report.mention(after.id), isSame ? brand : label] + answers
  }
}

extension SampleRecord {
  /// The record with its brand judged by the baseline's aliases, as the gate judged it.
  fileprivate func judged(like baseline: SampleRecord) -> SampleRecord {
    guard let label = baseline.labels[.brand], let answer = answers[.brand] else { return self }
    var record = self
    let same = baseline.answers[.brand].flatMap { $0.text == answer.text ? $0 : nil }
    record.labels[.brand] = label
    record.answers[.brand] = same ?? answer
    return record
  }
}

extension GateVerdict {
  var tone: Tone {
    switch self {
    case .passed: .gain
    case .warned: .doubt
    case .failed: .loss
    case .notComparable: .neutral
    }
  }
}
