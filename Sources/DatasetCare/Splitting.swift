import Basics
import Datasets
import Foundation
import Tables

/// The names of a dataset's splits and the share of the groups that each gets.
package struct SplitShares: Sendable, CustomStringConvertible {
  package static let standard = SplitShares(parts: [("calibration", 70), ("test", 30)])

  /// In the order of their names, so that the order in which they were typed moves nothing.
  let parts: [(name: String, weight: Double)]

  package var description: String { parts.map { "\($0.name)=\(Int($0.weight))" }.joined(separator: ",") }

  /// The split of a group, which depends on nothing but its name and the shares.
  func split(for key: String) -> String {
    let position = Double(Digest.number(of: key, for: "split") >> 11) / Double(1 << 53)
    var rest = position * parts.map(\.weight).reduce(0, +)
    for part in parts {
      rest -= part.weight
      if rest < 0 { return part.name }
    }
    return parts[parts.count - 1].name
  }
}

extension SplitShares {
  /// Reads `calibration=70,test=30`; the weights need not add up to 100.
  package init?(_ text: String) {
    var weights: [String: Double] = [:]
    for part in text.lowercased().split(separator: ",") {
      let sides = part.split(separator: "=").map { String($0).tidied }
      guard sides.count == 2, !sides[0].isEmpty, let weight = Double(sides[1].filter { $0 != "%" }),
        weight > 0, weight <= 1e9, weights.updateValue(weight, forKey: sides[0]) == nil
      else { return nil }
    }
    guard weights.count > 1 else { return nil }
    parts = weights.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
  }
}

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
    let dataset = try Dataset(at: url, options: options)
    editor = try TableEditor(at: dataset.file, columns: LabelColumn.all)
    warnings = dataset.warnings
    let shares = chosen ?? .standard
    let placed = isAfresh ? [] : dataset.samples.filter { $0.split != nil }
    let groupSplits = Dictionary(placed.map { ($0.group, $0.split) }) { first, _ in first }
    let foreign = placed.first { sample in !shares.parts.contains { $0.name == sample.split } }

    for (sample, row) in zip(dataset.samples, editor.table) {
      let inherited =
        isAfresh ? nil : sample.split ?? (sample.group == nil ? nil : groupSplits[sample.group] ?? nil)
      if inherited == nil, chosen == nil, let name = foreign?.split {
        throw InputError(
          "the dataset already has a split named \(name.quoted)", file: editor.table.file, row: foreign?.row,
          remedy: "Say how to deal out the new samples, as in --shares train=70,test=30.")
      }
      let split = inherited ?? shares.split(for: sample.group ?? sample.id)
      counts[split, default: 0] += 1
      guard split != sample.split else { continue }
      editor.set(LabelColumn.split, to: split, in: row)
      assigned += 1
    }
    warnings += Finding.groupsAcrossSplits(in: placed).map(\.text)
  }

  package func save() throws { try editor.save() }
}
