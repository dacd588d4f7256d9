import Basics
import Datasets
import Foundation
import Tables
import TagPipeline

/// A new labels file for a folder of photos, filled from the team's sheet if there is one.
package struct LabelsDraft {
  /// What one row of the labels stands for.
  package enum Unit: String { case photo, garment }

  private typealias Cells = [String: String]

  private static let offered =
    [LabelColumn.id, LabelColumn.image, LabelColumn.group] + TagField.allCases.map(LabelColumn.of)
    + [LabelColumn.garment, LabelColumn.price]

  let photos: PhotoFolder
  let join: SheetJoin?
  let unit: Unit
  let unmatchedPhotos: [String]
  /// Whether the sheet is the labels file itself, which then only gains rows.
  let isExtending: Bool
  private let file: URL
  private let encoding: Charset?
  /// The relative path from the labels file to the photos' folder.
  private let prefix: String

  package init(
    folder: URL, sheet: URL?, choices: [ColumnChoice] = [], unit: Unit = .photo, file: URL,
    encoding: Charset? = nil
  ) throws {
    let photos = try PhotoFolder(folder)
    let join = try sheet.map {
      try SheetJoin(sheet: $0, photos: photos, choices: choices, unit: unit, encoding: encoding)
    }
    let matches = join?.matches ?? []
    let matched = Set(matches.flatMap(\.photos) + matches.compactMap { join?.itemPhoto(in: $0.row) })
    self.photos = photos
    self.join = join
    self.unit = unit
    self.file = file
    self.encoding = encoding
    unmatchedPhotos = photos.paths.filter { !matched.contains($0) }
    prefix = Self.path(to: photos.url, from: file.absoluteURL.deletingLastPathComponent())
    isExtending =
      sheet?.isSamePlace(as: file) == true && choices.isEmpty
      && Self.isLabelsFile(file, with: join, encoding: encoding)
  }

  package var warnings: [String] { join?.warnings ?? [] }

  /// Writes the file, with paths relative to it, and returns the copy that was kept of any file it replaced.
  @discardableResult
  package func write() throws -> URL? {
    guard !isExtending else { return try extend() }
    let backup = try Backup.keep(file)
    let rows = (join.map(labelledRows) ?? []) + unlabelledRows
    let extras = (join?.columns.copied ?? []).map(\.name) + [Column.currency.name]
    var header = Self.offered.map(\.name)
    for name in extras where !header.contains(name) && rows.contains(where: { $0[name] != nil }) {
      header.append(name)
    }
    try CSVWriter.write(header: header, rows: rows.lazy.map { row in header.map { row[$0] ?? "" } }, to: file)
    return backup
  }

  /// Whether photos that the sheet does not name get rows. By garment, nothing says which belong together.
  var listsUnmatchedPhotos: Bool { unit == .photo || join == nil || isExtending }

  /// Whether the sheet can be run as it is, since each photo that it matched lies where it says.
  private static func isLabelsFile(_ file: URL, with join: SheetJoin?, encoding: Charset?) -> Bool {
    guard let join, join.table.header.contains(LabelColumn.image.name), !join.table.isWorkbook,
      let dataset = try? Dataset(at: file, options: TableOptions(encoding: encoding), reject: { _ in })
    else { return false }
    let matchedRows = Set(join.matches.map(\.row.number))
    return dataset.samples.allSatisfy { sample in
      !matchedRows.contains(sample.row)
        || sample.photos.contains { FileManager.default.fileExists(atPath: $0.url.path) }
    }
  }

  private func extend() throws -> URL? {
    var editor = try TableEditor(at: file, columns: LabelColumn.all, encoding: encoding)
    let columns = [LabelColumn.id, LabelColumn.image].filter { editor.table[$0] != nil }
    for row in unlabelledRows { editor.append(row: columns.map { ($0, row[$0.name] ?? "") }) }
    var backup: URL?
    try editor.save { _ in backup = try Backup.keep(file) }
    return backup
  }

  private var unlabelledRows: [Cells] {
    guard listsUnmatchedPhotos else { return [] }
    guard unit == .garment else { return unmatchedPhotos.map { row(id: $0, photos: [$0]) } }
    let unmatched = Set(unmatchedPhotos)
    return photos.garments.flatMap { name, all -> [Cells] in
      let rest = all.filter(unmatched.contains)
      return rest.count == all.count ? [row(id: name, photos: all)] : rest.map { row(id: $0, photos: [$0]) }
    }
  }

  private func labelledRows(of join: SheetJoin) -> [Cells] {
    let idPosition =
      join.columns.columnIndex(of: LabelColumn.id) ?? (unit == .garment ? join.columns.idPosition : nil)
    var samplesByID: [String?: Int] = [:]
    for match in join.matches {
      samplesByID[match.row[idPosition], default: 0] += samples(of: match.photos).count
    }

    var rows: [Cells] = []
    for (source, photos) in join.matches {
      var cells = copiedCells(of: source, in: join)
      let samples = samples(of: photos)
      // An id that several samples share names their group, and each of them goes by its path.
      let ownID = source[idPosition]
      let isShared = ownID == nil ? samples.count > 1 : samplesByID[ownID] != 1
      if isShared, cells[LabelColumn.group.name] == nil { cells[LabelColumn.group.name] = ownID ?? photos[0] }

      let garmentName = unit == .garment ? join.garmentNames[source.number] : nil
      for files in samples {
        let path = subfolder(holding: files) ?? garmentName ?? files[0]
        let id = isShared ? path : ownID ?? path
        rows.append(cells.merging(row(id: id, photos: files)) { _, new in new })
      }
    }
    return rows
  }

  /// The photos of each sample that one row of the sheet gives.
  private func samples(of photos: [String]) -> [[String]] {
    unit == .garment ? [photos] : photos.map { [$0] }
  }

  /// A row of the sheet under the labels' column names, with its price and item photo written as a run reads them.
  private func copiedCells(of source: Row, in join: SheetJoin) -> Cells {
    var cells = Cells()
    for column in join.columns.copied { cells[column.name] = source[column.columnIndex] }
    if let price = join.columns.columnIndex(of: LabelColumn.price) {
      if source.kind(at: price) == .number {
        cells[LabelColumn.price.name] = source[price]?.withUnmistakablePoint
      }
      if cells[Column.currency.name] == nil, let currency = Currency(inHeader: join.table.header[price]),
        !currency.canBe(.usDollar)
      {
        cells[Column.currency.name] = currency.description
      }
    }
    if let photo = join.itemPhoto(in: source) { cells[LabelColumn.itemImage.name] = prefix + photo }
    return cells
  }

  private func row(id: String, photos files: [String]) -> Cells {
    let names = subfolder(holding: files).map { [$0] } ?? files
    let cell = names.map { prefix + $0 }.joined(separator: String(SamplePhoto.separator))
    return [LabelColumn.id.name: id, LabelColumn.image.name: cell]
  }

  private func subfolder(holding files: [String]) -> String? {
    unit == .garment ? photos.subfolder(holding: files) : nil
  }

  /// The relative path from one folder to another, empty or ending in a slash.
  private static func path(to target: URL, from origin: URL) -> String {
    let targetParts = target.resolvingSymlinksInPath().pathComponents
    let originParts = origin.resolvingSymlinksInPath().pathComponents
    let shared = zip(targetParts, originParts).prefix { $0 == $1 }.count
    let up = String(repeating: "../", count: originParts.count - shared)
    let down = targetParts.dropFirst(shared).map { "\($0)/" }
    return up + down.joined()
  }
}
