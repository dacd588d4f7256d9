import Basics
import Datasets
import Foundation
import Tables
import TagPipeline

/// The new labels in a table with a row for each sample, or in the app's log with a row for each change.
struct CorrectionsFile {
  /// What is new for one sample.
  struct Correction {
    let id: String
    /// The new text for each column of the labels, but the price.
    var values: [Column: String] = [:]
    var price: Double?
  }

  /// A column of the labels, and the name under which the app corrects it.
  private struct Route {
    let target: Column
    let corrected: Column
    var field: TagField?

    init(_ target: Column, _ words: String, field: TagField? = nil) {
      self.target = target
      self.field = field
      corrected = Column("corrected \(target.name)", or: "corrected \(words)")
    }
  }

  static let notes = Column("notes")
  /// The columns of the labels that can be corrected, in the order in which new ones are added.
  static let targets = routes.map(\.target)

  /// The item's name is not its `style`: the pipeline sees that, and must not be told the answer.
  private static let routes =
    TagField.allCases.map {
      Route(LabelColumn.of($0), $0 == .materials ? "material" : $0.rawValue, field: $0)
    } + [
      Route(LabelColumn.price, "price"), Route(LabelColumn.brandVisible, "brand visible"),
      Route(LabelColumn.garment, "garment [type]"), Route(Column("item_name"), "item name"),
      Route(Column("category"), "category"), Route(notes, "notes"),
    ]
  private static let scanID = Column("scan_id")
  private static let fieldName = Column("field_name", or: "field")
  private static let newValue = Column("corrected_value", or: "new value")
  private static let time = Column("created_at")

  private let cells: CellReader
  private let known: SampleIDs
  private var table: Table { cells.table }

  init(at url: URL, options: TableOptions, samples: SampleIDs) throws {
    let log = [Self.scanID, Self.fieldName, Self.newValue, Self.time]
    cells = try CellReader(
      at: url, columns: log + [LabelColumn.id, .currency] + Self.routes.map(\.corrected) + Self.targets,
      options: options)
    known = samples
  }

  var warnings: [String] {
    let ignored = isLog ? [] : table.otherColumns.map { table.header[$0].quoted }
    let remark = "\(table.file): these columns are no labels, and were ignored: \(ignored.listed())."
    return cells.warnings + (ignored.isEmpty ? [] : [remark])
  }

  func corrections() throws -> [Correction] { try isLog ? logged() : tabulated() }

  private var isLog: Bool { table[Self.fieldName] != nil && table[Self.newValue] != nil }

  /// Beside a `scan_id`, an `id` is the correction's own.
  private func id(in row: Row) throws -> String {
    let column = table[Self.scanID] == nil ? LabelColumn.id : Self.scanID
    _ = try table.require(column)
    return try known.id(cells.identifier(column, in: row), in: row)
  }

  private func tabulated() throws -> [Correction] {
    // Among the pipeline's answers a bare `brand` is one too, and would make every answer right.
    let answer = table.header.first(where: Predictions.isAnswer)
    let sources = Self.routes.compactMap { route -> (Route, Column)? in
      if table[route.corrected] != nil { return (route, route.corrected) }
      return answer == nil || route.target == Self.notes ? (route, route.target) : nil
    }
    if let answer, sources.allSatisfy({ $0.0.target == Self.notes }) {
      throw table.headerError(CareFault.answersAsLabels(column: answer))
    }

    var ids = UniqueIDs(for: table)
    return try table.map { row in
      var correction = Correction(id: try id(in: row))
      try ids.claim(correction.id, for: row)
      for (route, source) in sources { try take(source, in: row, as: route, into: &correction) }
      guard correction.price != nil || correction.values.keys.contains(where: { $0 != Self.notes }) else {
        throw row.error(CareFault.emptyCorrection)
      }
      return correction
    }
  }

  /// The newest change to each field stands.
  private func logged() throws -> [Correction] {
    let oldestFirst = try table.map { (row: $0, moment: try moment(of: $0)) }.sorted { $0.moment < $1.moment }
    var corrections: [String: Correction] = [:]
    for (row, _) in oldestFirst {
      let id = try id(in: row)
      let name = cells.text(Self.fieldName, in: row) ?? ""
      guard let route = Self.routes.first(where: { $0.target.isNamed(name) }) else {
        cells.note("a change to a field that is no label was left out", in: row)
        continue
      }
      try take(Self.newValue, in: row, as: route, into: &corrections[id, default: Correction(id: id)])
    }
    return corrections.values.sorted { $0.id < $1.id }
  }

  /// The seconds from 1970 to a row's `created_at`; without that column, rows are in order of time.
  private func moment(of row: Row) throws -> Double {
    guard let text = cells.text(Self.time, in: row), let day = try cells.day(Self.time, in: row),
      let epoch = Day(year: 1970, month: 1, day: 1)
    else { return 0 }
    var seconds = Double(epoch.distance(to: day)) * 86_400
    let clock = /(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([AaPp][Mm])?(?: ?([+-]\d\d):?(\d\d)?)?/
    guard let (_, hour, minute, second, half, zoneHours, zoneMinutes) = text.firstMatch(of: clock)?.output
    else {
      return seconds
    }
    func number(_ digits: Substring?) -> Double { digits.flatMap { Double($0) } ?? 0 }
    var hours = number(hour)
    if let half { hours = hours.truncatingRemainder(dividingBy: 12) + (half.lowercased() == "pm" ? 12 : 0) }
    seconds += (hours - number(zoneHours)) * 3600 + number(minute) * 60 + number(second)
    return seconds - number(zoneMinutes) * (zoneHours?.first == "-" ? -60 : 60)
  }

  private func take(_ source: Column, in row: Row, as route: Route, into correction: inout Correction) throws
  {
    if route.target == LabelColumn.price {
      correction.price = try cells.salePrice(source, in: row)
    } else if let field = route.field {
      correction.values[route.target] = try cells.value(of: field, source, in: row)
    } else {
      correction.values[route.target] = cells.statement(source, in: row)
    }
  }
}
