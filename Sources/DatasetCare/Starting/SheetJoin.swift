import Basics
import Datasets
import Foundation
import Tables
import TagPipeline

/// A team's own sheet, matched to their photos.
struct SheetJoin {
  let table: Table
  let columns: SheetColumns
  /// The rows that name photos, each with those photos.
  private(set) var matches: [(row: Row, photos: [String])] = []
  /// One line for each name or row that found no photo of its own.
  private(set) var misses: [String] = []

  init(sheet: URL, photos: PhotoFolder, choices: [ColumnChoice]) throws {
    let hints = LabelColumn.all + choices.map { Column($0.header) }
    table = try Table(bytes: InputFile.bytes(at: sheet), file: sheet.relativePath, hints: hints)
    columns = try SheetColumns(table, photos: photos, choices: choices)
    let positions = columns.photoPositions
    var owners: [String: Int] = [:]
    for row in table {
      let names = positions.compactMap { row[$0] }.flatMap { photos.resolve($0, allowsNumber: true) }
      if names.isEmpty { misses.append("  row \(row.number): names no photo") }
      var claimed: [String] = []
      for (name, files) in names {
        if let problem = Self.problem(with: files, for: row, owners: owners) {
          misses.append("  row \(row.number): \(name.quoted) \(problem)")
          continue
        }
        claimed += files.filter { owners.updateValue(row.number, forKey: $0) == nil }
      }
      if !claimed.isEmpty { matches.append((row, claimed)) }
    }
  }

  /// The photo of the whole garment, which is shown and not read.
  func itemPhoto(in row: Row, among photos: PhotoFolder) -> String? {
    row[columns.position(of: LabelColumn.itemImage)].flatMap {
      photos.resolve($0, allowsNumber: true).first?.matches.first
    }
  }

  private static func problem(with files: [String], for row: Row, owners: [String: Int]) -> String? {
    guard !files.isEmpty else { return "matches no photo" }
    guard PhotoFolder.areOneShot(files) else {
      return "could be \(files.prefix(3).map(\.quoted).joined(separator: " or ")); write its folder too"
    }
    return files.compactMap { owners[$0] }.first { $0 != row.number }.map { "is already taken by row \($0)" }
  }
}
