import Insights
import ResultTables
import RunRecord
import Scoring
import Statistics

/// Whether labels that were accepted from the pipeline's suggestions flatter it.
struct LabelsSection {
  let check: AcceptedLabelCheck

  var section: Section {
    let rows = [
      row("Accepted", check.acceptedAccuracy), row("Typed", check.typedAccuracy),
      row("Accepted less typed", difference: check.acceptedLessTyped),
      row("Labelled with the suggestion in view", check.sightedAccuracy),
      row("Typed blind", check.blindAccuracy),
      row("In view less blind", difference: check.flattery),
    ]
    let table = ReportTable(
      title: "Typed and accepted brands", columns: ["Brand label", "Samples", "Brand accuracy"], rows: rows)
    let method: Prose = """
      People type what the pipeline got wrong, so accepted labels always look better. The last line is the fair \
      test: if its whole interval is above 0, wrong suggestions were accepted.
      """
    return Section("Labels", [.paragraph(count), .table(table), .footnote(method)])
  }

  /// For the verdict's notices, when the flattery is more than chance.
  var warning: Prose? {
    guard let interval = check.flattery.interval, interval.lowerBound > 0 else { return nil }
    return """
      The brand looks \(NumberStyle.points(check.flattery.value)) points better where its suggestion could be accepted \
      than where it was typed blind. Check the accepted labels.
      """
  }

  private var count: Prose {
    "\(check.accepted.hits) of \(check.accepted.count, "label") made with `tagbench label` were accepted suggestions."
  }

  private func row(_ title: String, _ accuracy: Share) -> [Cell] {
    [Cell(title), .count(accuracy.count), .percent(accuracy.estimate)]
  }

  private func row(_ title: String, difference: Estimate) -> [Cell] {
    let ends = difference.interval.map {
      "\(NumberStyle.points($0.lowerBound)) to \(NumberStyle.points($0.upperBound))"
    }
    let figure = difference.value == nil ? NumberStyle.missing : "\(NumberStyle.points(difference.value)) pts"
    return [Cell(title), Cell(""), Cell(figure, note: ends, style: .number)]
  }
}
