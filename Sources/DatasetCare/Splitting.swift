import Basics
import Datasets
import Foundation
import Tables

/// Fills a labels file's `split` column, keeping the photos of one group together.
package struct Splitting {
  /// How many samples each split holds afterwards.
  package private(set) var counts: [String: Int] = [:]
  /// How many samples got a split, or another one.
  package private(set) var assigned = 0
  package private(set) var warnings: [String]
  private var editor: TableEditor

  /// Samples that have a split keep it, and pass it on to their group, unless `isAfresh`.
  package init(dataset url: URL, shares chosen: SplitShares?, isAfresh: Bool, options: TableOptions) throws {
    // The editor reads first, so that saving notices any change that the dataset has seen and it has not.
    editor = try TableEditor(
      at: Dataset.labelsFile(at: url), columns: LabelColumn.all, encoding: options.encoding)
    let dataset = try Dataset(at: url, options: options)
    warnings = dataset.warnings
    let shares = chosen ?? .standard
    let placed = isAfresh ? [] : dataset.samples.filter { $0.split != nil }
    let groupSplits = Self.splitsOfGroups(in: placed)
    let foreign = placed.first { !shares.hasSplit(named: $0.split) }

    for (sample, row) in zip(dataset.samples, editor.table) {
      let splitOfGroup = sample.group.flatMap { groupSplits[$0] }
      let inherited = isAfresh ? nil : sample.split ?? splitOfGroup
      if inherited == nil, chosen == nil, let name = foreign?.split {
        throw InputError(CareFault.splitExists(name), file: editor.table.file, row: foreign?.row)
      }
      let split = inherited ?? shares.split(for: sample.group ?? sample.id)
      counts[split, default: 0] += 1
      guard split != sample.split else { continue }
      editor.set(LabelColumn.split, to: split, in: row)
      assigned += 1
    }
    warnings += Problem.groupsAcrossSplits(in: placed).map(\.text)
  }

  /// Returns the backup of the labels as they were, if anything changed.
  @discardableResult
  package func save() throws -> URL? { try editor.save().backup }

  /// The split of each group's first sample.
  private static func splitsOfGroups(in samples: [Sample]) -> [String: String] {
    var splits: [String: String] = [:]
    for sample in samples {
      if let group = sample.group, splits[group] == nil { splits[group] = sample.split }
    }
    return splits
  }
}
