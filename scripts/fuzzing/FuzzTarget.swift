import Basics
import DatasetCare
import Datasets
import Foundation
import Imaging
import RunRecord
import Tables
import TagPipeline
import Transcript

/// A parser, and what must hold of its result for any input. The only error allowed is an `InputError`.
enum FuzzTarget: String {
  case csv, edit, xlsx, worksheet, comps, labels, inventory, observations, records, exif, date, money, tag

  static let chosen = ProcessInfo.processInfo.environment["FUZZ_TARGET"].flatMap(FuzzTarget.init)
  /// Where inputs are put for the readers that take a path.
  private static let folder = URL(
    filePath: ProcessInfo.processInfo.environment["FUZZ_FILES"] ?? NSTemporaryDirectory())
  private static let interpreter = TagInterpreter(catalog: .builtIn, settings: BrandSettings())
  private static let columns = [LabelColumn.id, LabelColumn.price]
  private static let encoding = Charset("windows-1252")

  func test(_ bytes: [UInt8]) throws {
    let text = String(decoding: bytes, as: UTF8.self)
    switch self {
    case .csv, .xlsx: try Self.testTable(bytes)
    case .edit: try Self.testEditor(bytes)
    case .worksheet: try Self.testWorksheet(bytes)
    case .comps: try Self.testComps(bytes)
    case .labels: try Self.testLabels(bytes)
    case .inventory: try Self.testInventory(bytes)
    case .observations: _ = try ObservationFile(JSONFile.outline(of: bytes, file: ""), name: "").warnings
    case .records: try Self.testRecord(bytes)
    case .exif: _ = Exif.orientation(in: ([0] + bytes).dropFirst())
    case .date:
      guard let day = WrittenDate.readings(of: text)?.value(under: .dayFirst) else { return }
      precondition(WrittenDate.readings(of: day.description) == .plain(day))
    case .money:
      guard let value = WrittenNumber(text)?.readings.value(under: .comma) else { return }
      precondition(WrittenNumber(value.description)?.readings.value(under: .point) == value)
    case .tag:
      let tag = Self.interpreter.interpret(Transcript(text: text))
      precondition((0...1).contains(tag.textSignal))
      precondition((0...1).contains(tag.numberSignal))
      _ = Catalog.builtIn.brand(named: text)
    }
  }

  private static func file(_ bytes: [UInt8], named name: String = "input.csv") throws -> URL {
    let url = folder.appending(path: name)
    try Data(bytes).write(to: url)
    return url
  }

  /// A table's cells survive being written and read again.
  private static func testTable(_ bytes: [UInt8]) throws {
    let table = try Table(bytes: bytes, file: "", columns: columns, encoding: encoding)
    _ = table.warnings
    try? table.checkShape()
    let cells = table.flatMap(\.cells).map { ["1", "2", $0] }
    let written = CSV.text(header: ["id", "price", "cell"], rows: cells)
    // Unless it is named, UTF-8 that could as well be Windows-1252 is refused.
    let again = try? Table(bytes: Array(written.utf8), file: "", columns: columns, encoding: .utf8)
    precondition(again?.map(\.cells) == cells)
  }

  /// An edit that is not refused sets its own cell, and no other.
  private static func testEditor(_ bytes: [UInt8]) throws {
    var editor = try TableEditor(at: file(bytes), columns: columns, encoding: encoding)
    guard let row = editor.table.last else { return }
    editor.set(LabelColumn.price, to: "é,\"", in: row)
    let edited = try editor.edited().table
    let price = edited[LabelColumn.price]
    precondition(edited.last?[price] == "é,\"")
    for (old, new) in zip(editor.table, edited) {
      precondition(
        edited.header.indices.allSatisfy { old[$0] == new[$0] || ($0 == price && old.number == row.number) })
    }
  }

  /// Checksums keep `xlsx` from reaching the XML, so here the input is a number format's line and a worksheet.
  private static func testWorksheet(_ bytes: [UInt8]) throws {
    let format = bytes.prefix { $0 != UInt8(ascii: "\n") }
    var workbook = MadeUpWorkbook()
    workbook.formats = [String(decoding: format, as: UTF8.self)]
    workbook.addSheet("Tags", xml: Array(bytes.dropFirst(format.count + 1)))
    try testTable(workbook.bytes)
  }

  private static func testComps(_ bytes: [UInt8]) throws {
    let url = try file(bytes)
    let imported = (try? CompsImport(files: [url]).comps) ?? []
    _ = try? BackTest(imported).summary
    let comps = try imported + CompsFile.read(url, reject: { _ in }).comps
    precondition(comps.allSatisfy { $0.price > 0 && $0.price.isFinite })
  }

  /// The same table is tried as a catalog, as labels, and as corrections and predictions for those.
  private static func testLabels(_ bytes: [UInt8]) throws {
    let url = try file(bytes)
    _ = try? CatalogFile.read(url)
    let dataset = try Dataset(at: url, options: TableOptions()) { _ in }
    precondition(Set(dataset.samples.map(\.id)).count == dataset.samples.count)
    _ = try? Correcting(dataset: url, corrections: url, options: TableOptions())
    _ = try Predictions(at: url, dataset: dataset)
  }

  /// A line that is read survives being written and read again, and Foundation reads the same in what was written.
  private static func testRecord(_ bytes: [UInt8]) throws {
    func read(_ line: [UInt8]) throws -> StoredSample {
      _ = try file(line, named: "records.jsonl")
      return try RunFolder(folder).samples(at: [0])[0]
    }
    let sample = try read(bytes)
    let line = try sample.record.line(with: sample.observations)
    for again in [try? read(Array(line)), try? JSONDecoder().decode(StoredSample.self, from: line)] {
      precondition(again?.record == sample.record && again?.observations == sample.observations)
    }
  }

  private static func testInventory(_ bytes: [UInt8]) throws {
    try FileManager.default.createDirectory(
      at: folder.appending(path: "g1"), withIntermediateDirectories: true)
    for name in ["g1/a.jpg", "g1/b.jpg", "k7-1.jpg", "IMG_12.png"] { _ = try file([], named: name) }
    let labels = folder.appending(path: "labels.csv")
    _ = try LabelsDraft(folder: folder, sheet: file(bytes), unit: .garment, file: labels).summary
  }
}

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
  guard let target = FuzzTarget.chosen else { fatalError("Set FUZZ_TARGET, or run scripts/fuzz.") }
  do {
    try target.test(Array(UnsafeBufferPointer(start: start, count: count)))
  } catch {
    precondition(error is InputError, "\(error)")
  }
  return 0
}
