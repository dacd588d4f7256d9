import Datasets
import Tables

/// One problem with a dataset.
package struct Problem: Equatable, Sendable {
  /// The kinds, as headings, in the order in which they are listed.
  package enum Kind: String, CaseIterable, Sendable {
    case badInput = "Rows and files that cannot be read"
    case missingPhoto = "Missing photos"
    case unreadablePhoto = "Unreadable photos"
    case leak = "In more than one split"
    case selfPricing = "Sales that price themselves"
    case duplicate = "The same photo twice"
    case unknownBrand = "Brands outside the catalog"
    case foreignNumber = "Numbers that the catalog gives to another brand"
    case oddLabel = "Labels that no answer can match"
    case tooFew = "Too few samples to calibrate"
    case assumption = "Left out while reading"

    /// Whether it stops a run or falsifies its figures; the other kinds may be intended.
    package var isError: Bool {
      [.badInput, .missingPhoto, .unreadablePhoto, .leak, .selfPricing].contains(self)
    }
  }

  package let kind: Kind
  package let text: String

  init(_ kind: Kind, _ text: String) {
    self.kind = kind
    self.text = text
  }

  static func groupsAcrossSplits(in samples: [Sample]) -> [Problem] {
    samples.filter { $0.split != nil }.grouped(by: \.group).compactMap { group, members in
      let splits = Set(members.compactMap(\.split)).sorted()
      guard splits.count > 1 else { return nil }
      let names = splits.map(\.quoted).joined(separator: " and ")
      return Problem(
        .leak, "\(members.rows): the group \(group.quoted) is in \(names). Move it into one split.")
    }
  }
}

extension [Sample] {
  /// "rows 2, 3, 8".
  var rows: String { map(\.row).numbered("row") }

  /// The samples that share each key, in the order of the file.
  func grouped(by key: (Sample) -> String?) -> [(key: String, members: [Sample])] {
    let groups = Dictionary(grouping: self, by: key).compactMap { key, members in
      key.map { (key: $0, members: members) }
    }
    return groups.sorted { $0.members[0].row < $1.members[0].row }
  }
}
