import Foundation
import Trends

/// ranking.csv and differences.csv.
enum RankingTables {
  static func write(_ ranking: Ranking, disagreements: [Disagreement], to folder: URL) throws {
    let places = ranking.candidates.indices
    let standings = places.flatMap { place in ranking.standings.map { (place: place, standing: $0) } }
    try standings.writeCSV(
      "ranking.csv", in: folder,
      columns: [
        .text("run") { ranking.candidates[$0.place].name }, .text("metric") { $0.standing.metric.name },
        .estimate("value") { $0.standing.estimates[$0.place] },
        .count("n") { $0.standing.estimates[$0.place].count },
        .count("rank") { $0.standing.ranks[$0.place] },
      ])

    let answers = disagreements.flatMap { field in places.map { (field: field, place: $0) } }
    try answers.writeCSV(
      "differences.csv", in: folder,
      columns: [
        .text("id") { $0.field.id }, .text("field") { $0.field.column }, .text("label") { $0.field.label },
        .text("run") { ranking.candidates[$0.place].name },
        .text("answer") { $0.field.answers[$0.place].text },
        .digit("correct") { $0.field.answers[$0.place].isRight },
      ])
  }
}
