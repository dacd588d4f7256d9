import Insights
import Judging
import ResultTables
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// What the photos besides the tag's bring: the garment's type, and a second tag.
struct GarmentsSection {
  private static let mostFamilies = 12

  let evaluation: Evaluation

  /// `nil` for a run that has neither.
  var section: Section? {
    let blocks = types + secondPhoto
    return blocks.isEmpty ? nil : Section("Garments", blocks)
  }

  private var types: [Block] {
    let accuracy = evaluation[.garmentAccuracy]
    guard accuracy.count > 0 else { return [] }
    let confusion = GarmentConfusion(evaluation.run.records)
    let claims: [String?] = confusion.claims.prefix(Self.mostFamilies).map(Optional.some) + [nil]
    let rows = confusion.rows.map { row in
      let counts = claims.map { claim in
        guard let count = row.counts[claim] else { return Cell("·", style: .number) }
        return Cell(NumberStyle.count(count), style: .number, tone: claim == row.label ? .gain : .loss)
      }
      return [Cell(row.label.clipped()), .count(row.total)] + counts
    }
    let columns = ["Label", "Samples"] + claims.map { $0?.clipped() ?? "no claim" }
    return [
      .paragraph(
        """
        The garment's family is right for \(NumberStyle.percent(accuracy)) of \(accuracy.count, "sample"); no claim \
        counts as wrong. Each row shows what one family was taken for.
        """),
      .table(ReportTable(title: "Garment families confused", columns: columns, rows: rows)),
    ]
  }

  private var secondPhoto: [Block] {
    guard let gain = SecondPhotoGain(evaluation) else { return [] }
    let metrics = [Metric.brandAccuracy, .readRate, .wrongClaimRate, .rescanPromptRate].filter {
      gain.withOne[$0].count > 0
    }
    let rows = metrics.map { metric -> [Cell] in
      let one = gain.withOne[metric]
      let two = gain.withTwo[metric]
      return [
        Cell(metric.title), .percent(one), .percent(two),
        .change(in: metric, from: one.value, to: two.value) ?? Cell(""),
      ]
    }
    let high = [gain.withOne, gain.withTwo].map { cohort in
      Cell.percent(cohort.share { $0.band == .high }.estimate)
    }
    let columns = ["Measure", "One tag photo", "Two", "Change"]
    return [
      .heading("What a second tag photo would gain"),
      .table(
        ReportTable(
          title: "A second tag photo", columns: columns,
          rows: rows + [[Cell("In the high band")] + high + [Cell("")]])),
      .footnote(
        "On the \(gain.withOne.count, "sample") with several photos. `scan.tagPhotos` 2 measures it in full."),
    ]
  }
}
