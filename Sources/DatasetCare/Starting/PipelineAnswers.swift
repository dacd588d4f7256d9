import Basics
import Datasets
import Foundation
import Tables
import TagPipeline

/// Puts a run's answers beside the labels, in columns that are never scored, as an aid to labelling.
package enum PipelineAnswers {
  /// Returns how many samples the run has answers for.
  package static func add(from run: URL, to labels: URL) throws -> Int {
    let columns = TagField.allCases.map { Column($0.rawValue) }
    let samples = try Table(at: run.appending(path: "samples.csv"), columns: [LabelColumn.id] + columns)
    let answers = Dictionary(samples.map { ($0[samples[LabelColumn.id]], $0) }) { first, _ in first }

    let targets = columns.map { Column(LabelColumn.answerPrefix + $0.name) }
    var editor = try TableEditor(at: labels, columns: LabelColumn.all + targets)
    let cells = CellReader(editor.table, options: TableOptions())
    var count = 0
    for (position, row) in editor.table.enumerated() {
      guard let answer = answers[try cells.sampleID(in: row, at: position)] else { continue }
      for (column, target) in zip(columns, targets) {
        editor.set(target, to: answer[samples[column]] ?? "", in: row)
      }
      count += 1
    }
    guard count > 0 else {
      throw InputError(
        "the run has none of the samples of \(labels.relativePath)", file: run.relativePath,
        remedy: "Name a run of this dataset.")
    }
    try editor.save()
    return count
  }
}
