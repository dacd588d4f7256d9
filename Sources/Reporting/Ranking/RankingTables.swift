import Foundation
import ResultTables
import Trends

/// ranking.csv and differences.csv.
enum RankingTables {
  static func write(_ ranking: Ranking, disagreements: [Disagreement], to folder: URL) throws {
    let indices = ranking.candidates.indices
    let standings = indices.flatMap { index in ranking.standings.map { (index: index, standing: $0) } }
    try standings.writeCSV(
      "ranking.csv", in: folder,
      columns: [
        .text("run") { ranking.candidates[$0.index].name }, .text("metric") { $0.standing.metric.name },
        .estimate("value") { $0.standing.estimates[$0.index] },
        .count("n") { $0.standing.estimates[$0.index].count },
        .count("rank") { $0.standing.ranks[$0.index] },
      ])

    let answers = disagreements.flatMap { field in indices.map { (field: field, index: $0) } }
    try answers.writeCSV(
      "differences.csv", in: folder,
      columns: [
        .text("id") { $0.field.id }, .text("field") { $0.field.column }, .text("label") { $0.field.label },
        .text("run") { ranking.candidates[$0.index].name },
        .text("answer") { $0.field.answers[$0.index].text },
        .digit("correct") { $0.field.answers[$0.index].isRight },
      ])
  }
}
