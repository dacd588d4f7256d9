import Basics
import Tables

/// Gives each row of a labels file its id, and refuses one that an earlier row had.
struct SampleNamer {
  /// What the pipeline is given of a row without a photo. Labels are not among them, so they can be corrected.
  private static let inputs = [
    LabelColumn.text, LabelColumn.garment, LabelColumn.style, LabelColumn.condition, LabelColumn.listingID,
    LabelColumn.asOf,
  ]
  private static let digestLength = 12

  private let cells: CellReader
  private var ids: UniqueIDs
  private var rowsByDigest: [Substring: Int] = [:]

  init(_ cells: CellReader) {
    self.cells = cells
    ids = UniqueIDs(for: cells.table)
  }

  /// The row's `id`, else its photo's path, else, in a file without ids, a digest of its content.
  mutating func id(of row: Row) throws(InputError) -> String {
    let id =
      try cells.identifier(LabelColumn.id, in: row)
      ?? cells.text(LabelColumn.image, in: row)?.withForwardSlashes
    guard let id = id ?? contentID(of: row) else {
      throw row.error(DatasetFault.neitherIDNorImage)
    }
    try ids.claim(id, for: row)
    return id
  }

  /// Rows with the same inputs get the same answers, so it does no harm that they are numbered in order.
  private mutating func contentID(of row: Row) -> String? {
    guard cells.table[LabelColumn.id] == nil, cells.text(LabelColumn.text, in: row) != nil else { return nil }
    let digest = Digest.hex(of: Self.inputs.map { cells.text($0, in: row) ?? "" }).prefix(Self.digestLength)
    let count = rowsByDigest[digest, default: 0] + 1
    rowsByDigest[digest] = count
    return count == 1 ? "text-\(digest)" : "text-\(digest)-\(count)"
  }
}
