import Basics
import Foundation
import Tables
import TagPipeline

/// Turns the rows of a labels file into samples.
struct SampleReader {
  private typealias Columns = LabelColumn
  private static let movedRemark =
    "a photo is not at its full path, so the one with that ending beside the labels is read, "
    + "unless another path ends so too"
  /// All that `CellReader.item(in:)` reads.
  private static let itemColumns = [
    Columns.garment, Columns.style, Columns.condition, Columns.garmentScore, Columns.visualScore,
    Columns.listingID, Columns.asOf,
  ]

  private let cells: CellReader
  private let spellingWarnings: [String]
  private var splits: RepeatedCells<String?>
  private var items: RepeatedCells<ItemContext>
  private var labels: [(field: TagField, cells: RepeatedCells<String?>)]
  private var sales: SaleLabels
  private var costs: RepeatedCells<Double?>
  private var brandVisibilities: RepeatedCells<String?>
  private var slices: RepeatedCells<[String: String]>
  private var syntheticMarks: RepeatedCells<Bool?>
  private var locator: PhotoLocator
  /// By row, the cells that name an `itemImage`.
  private var itemImageNames: [Int: String] = [:]
  private var namer: SampleNamer
  private(set) var isSynthetic = false

  init(file: URL, options: TableOptions, slices sliceNames: [String]) throws {
    let cells = try CellReader(at: file, columns: Columns.all + SaleLabels.columns, options: options)
    let table = cells.table
    guard [Columns.id, Columns.image, Columns.text].contains(where: { table[$0] != nil }) else {
      throw table.lacks(.anyOf(["image", "text", "id"]))
    }
    guard !table.isEmpty else {
      throw InputError(DatasetFault.noSamples, file: table.file)
    }

    self.cells = cells
    splits = cells.repeated(Columns.split) { cells.split($0, in: $1) }
    items = RepeatedCells(at: Self.itemColumns.compactMap { table[$0] }, of: cells, read: cells.item)
    labels = TagField.allCases.map { field in
      let column = cells.repeated(Columns.of(field)) { column, row throws(InputError) in
        try cells.label(field, column, in: row)
      }
      return (field, column)
    }
    spellingWarnings = try table.checkSpelling(of: Columns.all)
    sales = try SaleLabels(cells)
    costs = cells.repeated(Columns.cost, and: .currency, read: cells.price)
    brandVisibilities = cells.repeated(Columns.brandVisible, read: cells.brandVisible)
    let sliceColumns = SliceColumns(table, names: sliceNames)
    slices = RepeatedCells(at: sliceColumns.columnIndices, of: cells, read: sliceColumns.values)
    syntheticMarks = cells.repeated(.synthetic, read: cells.flag)
    locator = PhotoLocator(folder: file.absoluteURL.deletingLastPathComponent())
    namer = SampleNamer(cells)
  }

  var warnings: [String] { cells.warnings + spellingWarnings }

  mutating func readAll(reject: (InputError) throws -> Void) throws -> [Sample] {
    var samples: [Sample] = []
    samples.reserveCapacity(cells.table.count)
    for row in cells.table {
      do { samples.append(try sample(in: row)) } catch { try reject(error) }
    }
    if !locator.movedPaths.isEmpty { withdrawContestedPhotos(from: &samples) }
    Self.cutFullPaths(in: &samples)
    return samples
  }

  /// The folders of a full path tell of people and machines, and all of these names reach the run folder.
  private static func cutFullPaths(in samples: inout [Sample]) {
    let ids = PathMask(ids: samples.map(\.id))
    let groups = PathMask(ids: Set(samples.compactMap(\.group)))
    let photos = PathMask(ids: Set(samples.flatMap(\.photos).map(\.name)))
    for index in samples.indices {
      let sample = samples[index]
      samples[index].id = ids.id(sample.id)
      samples[index].group = sample.group.map(groups.id)
      samples[index].photos = sample.photos.map { SamplePhoto(url: $0.url, name: photos.id($0.name)) }
    }
  }

  /// march/1.jpg and april/1.jpg cannot both be the 1.jpg beside the labels, and nothing tells which is.
  ///
  /// Such photos stay at their full paths, where they are missing.
  private func withdrawContestedPhotos(from samples: inout [Sample]) {
    func itemPhoto(of sample: Sample) -> SamplePhoto? {
      itemImageNames[sample.row].flatMap { name in sample.itemImage.map { SamplePhoto(url: $0, name: name) } }
    }
    var names: [URL: Set<String>] = [:]
    for photo in samples.flatMap(\.photos) + samples.compactMap(itemPhoto) {
      names[photo.url, default: []].insert(photo.name.lowercased())
    }
    func place(of photo: SamplePhoto) -> URL {
      let folder = (photo.name as NSString).deletingLastPathComponent
      let wasMoved = [photo.name, folder, folder + "/"].contains(where: locator.movedPaths.contains)
      return wasMoved && names[photo.url, default: []].count > 1 ? URL(filePath: photo.name) : photo.url
    }
    for index in samples.indices {
      samples[index].itemImage = itemPhoto(of: samples[index]).map(place)
      samples[index].photos = samples[index].photos.map { SamplePhoto(url: place(of: $0), name: $0.name) }
    }
  }

  private mutating func sample(in row: Row) throws(InputError) -> Sample {
    var sample = Sample(id: try namer.id(of: row))
    sample.row = row.number
    sample.split = try splits.value(in: row)
    sample.group = try cells.reference(Columns.group, in: row)
    sample.photos = try photos(in: row)
    sample.itemImage = itemImage(in: row)
    if cells.table[Columns.text] != nil {
      sample.text = try transcript(in: row) ?? (sample.photos.isEmpty ? "" : nil)
    }
    sample.item = try items.value(in: row)
    sample.labels = try labels(in: row)
    sample.acceptedLabels = cells.text(Columns.accepted, in: row).map(AcceptedLabels.names)
    let sale = try sales.sale(in: row)
    sample.price = sale?.price
    sample.saleDay = sale?.day
    sample.cost = try costs.value(in: row)
    sample.brandVisible = try brandVisibilities.value(in: row) ?? sample.brandVisible
    sample.slices = try slices.value(in: row)
    if try syntheticMarks.value(in: row) == true { isSynthetic = true }
    return sample
  }

  private mutating func labels(in row: Row) throws(InputError) -> [TagField: String] {
    var found = [TagField: String](minimumCapacity: labels.count)
    for index in labels.indices {
      let field = labels[index].field
      found[field] = try labels[index].cells.value(in: row)
    }
    return found
  }

  private func transcript(in row: Row) throws(InputError) -> String? {
    guard let text = cells.text(Columns.text, in: row) else { return nil }
    if let last = text.utf8.last, "]}".utf8.contains(last), JSONFile.recognizes(Array(text.utf8)) {
      throw row.error(DatasetFault.textIsJSON)
    }
    return text
  }

  private mutating func photos(in row: Row) throws(InputError) -> [SamplePhoto] {
    guard let cell = cells.text(Columns.image, in: row) else { return [] }
    let list = PhotoList(cell: cell, locator: &locator)
    guard list.photos.count <= SamplePhoto.mostInSample else {
      throw cells.error(.tooManyPhotos(limit: SamplePhoto.mostInSample), Columns.image, in: row)
    }
    if list.wasMoved { cells.note(Self.movedRemark, in: row) }
    if list.hasSubfolders {
      cells.note("the folders within a sample's folder were left out", in: row)
    }
    return list.photos
  }

  private mutating func itemImage(in row: Row) -> URL? {
    guard let path = cells.text(Columns.itemImage, in: row) else { return nil }
    let place = locator.locate(path)
    if place.wasMoved { cells.note(Self.movedRemark, in: row) }
    itemImageNames[row.number] = path.withForwardSlashes
    return place.url
  }
}

extension CellReader {
  fileprivate func label(_ field: TagField, _ column: Column, in row: Row) throws(InputError) -> String? {
    guard let label = try value(of: field, column, in: row) else { return nil }
    if let damage = SpreadsheetDamage.of(label, for: field, kind: row.kind(at: table[column])) {
      throw error(damage, column, in: row)
    }
    return label
  }

  fileprivate func item(in row: Row) throws(InputError) -> ItemContext {
    try ItemContext(
      garment: garment(LabelColumn.garment, in: row),
      style: statement(LabelColumn.style, in: row),
      condition: condition(LabelColumn.condition, in: row),
      garmentScore: share(LabelColumn.garmentScore, in: row),
      visualScore: share(LabelColumn.visualScore, in: row),
      listingID: reference(LabelColumn.listingID, in: row),
      asOf: day(LabelColumn.asOf, in: row))
  }

  /// A keyboard's full-width letters or final period must not make another split, which would lose the holdout.
  package func split(_ column: Column, in row: Row) -> String? {
    guard let name = text(column, in: row)?.precomposedStringWithCompatibilityMapping.lowercased() else {
      return nil
    }
    return name.count > 1 && name.hasSuffix(".") ? String(name.dropLast()) : name
  }

  fileprivate func brandVisible(_ column: Column, in row: Row) throws(InputError) -> String? {
    guard let cell = statement(column, in: row)?.keyword else { return nil }
    if ["text", "logo", "number"].contains(cell) { return cell }
    guard let isVisible = cell == Sample.noneLabel ? false : Bool(cell: cell) else {
      throw error(.unknownChoice(among: ["text", "logo", "number", "no"]), column, in: row)
    }
    return isVisible ? "text" : "no"
  }
}
