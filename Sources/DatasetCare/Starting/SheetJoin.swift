import Basics
import Datasets
import Foundation
import Tables
import TagPipeline

/// A team's own sheet, matched to their photos.
struct SheetJoin {
  private static let mostRivalsNamed = 3

  let table: Table
  let columns: SheetColumns
  private(set) var warnings: [String] = []
  /// The rows that name photos, each with those photos.
  private(set) var matches: [(row: Row, photos: [String])] = []
  /// By row number, the one name that stands for all of a row's photos, such as `g1` for g1-1.jpg and g1-2.jpg.
  private(set) var garmentNames: [Int: String] = [:]
  /// One line for each name or row that found no photo of its own.
  private(set) var misses: [String] = []
  private let index: PhotoIndex

  init(sheet: URL, photos: PhotoFolder, choices: [ColumnChoice], unit: LabelsDraft.Unit, encoding: Charset?)
    throws
  {
    var bytes = try InputFile.bytes(at: sheet)
    let isJSON = JSONFile.recognizes(bytes)
    if isJSON {
      bytes = try JSONSheet.csv(from: bytes, file: sheet.relativePath)
    }
    table = try Table(
      bytes: bytes, file: sheet.relativePath, hints: LabelColumn.all + choices.map { Column($0.header) },
      encoding: isJSON ? .utf8 : encoding)
    try table.checkShape()
    self.warnings = table.warnings
    index = PhotoIndex(photos)
    columns = try SheetColumns(table, wasJSON: isJSON, photos: photos, index: index, choices: choices)
    match(as: unit == .garment ? [.folder, .series, .file, .number] : [.file, .number, .folder, .series])
  }

  /// The photo of the whole garment, which is not searched for a tag.
  func itemPhoto(in row: Row) -> String? {
    row[columns.columnIndex(of: LabelColumn.itemImage)].flatMap {
      index.mentions(in: $0, as: [.file, .number]).first { !$0.isAmbiguous }?.photos.first
    }
  }

  private mutating func match(as meanings: [PhotoIndex.Meaning]) {
    let columnIndices = columns.photoPositions
    var owners: [String: Int] = [:]
    for row in table {
      let mentions = columnIndices.compactMap { row[$0] }.flatMap { index.mentions(in: $0, as: meanings) }
      if mentions.isEmpty { misses.append("row \(row.number): names no photo") }
      var claimed: [String] = []
      for mention in mentions {
        if let problem = Self.problem(with: mention, for: row, owners: owners) {
          misses.append("row \(row.number): \(mention.name.quoted) \(problem)")
          continue
        }
        for photo in mention.photos where owners[photo] == nil {
          owners[photo] = row.number
          claimed.append(photo)
        }
      }
      if mentions.count == 1, PhotoName(mentions[0].name).type == nil {
        garmentNames[row.number] = mentions[0].name
      }
      if !claimed.isEmpty { matches.append((row, claimed)) }
    }
  }

  private static func problem(with mention: PhotoIndex.Mention, for row: Row, owners: [String: Int])
    -> String?
  {
    guard !mention.photos.isEmpty else { return "matches no photo" }
    guard !mention.isAmbiguous else {
      let rivals = mention.photos.prefix(mostRivalsNamed).map(\.quoted).joined(separator: " or ")
      return "could be \(rivals); write its folder too"
    }
    let owner = mention.photos.compactMap { owners[$0] }.first { $0 != row.number }
    return owner.map { "is already taken by row \($0)" }
  }
}
