import Basics
import Foundation
import Tables
import TagPipeline

/// Reads what a row says of the item: its title, brand, garment, size and condition.
struct ListingDescriptions {
  private let cells: CellReader
  private let isTitleProse: Bool
  private var brands: RepeatedCells<String?>
  private var garments: RepeatedCells<String?>
  private var sizes: RepeatedCells<String?>
  private var conditions: RepeatedCells<Condition?>

  init(_ cells: CellReader) {
    self.cells = cells
    let table = cells.table
    isTitleProse = table[CompColumn.title].map { table.headerWords[$0].mentions("description") } ?? false
    brands = cells.repeated(LabelColumn.brand) { cells.statement($0, in: $1)?.withoutMojibake }
    garments = cells.repeated(CompColumn.garment, read: cells.garment)
    sizes = cells.repeated(LabelColumn.size) { column, row throws(InputError) in
      try cells.value(of: .size, column, in: row)
    }
    let grades = [LabelColumn.condition, CompColumn.conditionID, CompColumn.isNew].compactMap { table[$0] }
    conditions = RepeatedCells(at: grades, of: cells) { row in
      if cells.text(CompColumn.isNew, in: row).flatMap(Bool.init(cell:)) == true { return .newWithTags }
      let coded = cells.text(CompColumn.conditionID, in: row).flatMap(Condition.init(ebayID:))
      return coded ?? cells.condition(LabelColumn.condition, in: row)
    }
  }

  mutating func describe(_ comp: inout Comp, in row: Row) throws(InputError) {
    comp.title = title(in: row)
    comp.brand = try brands.value(in: row)
    comp.garment = try garments.value(in: row)
    comp.size = try sizes.value(in: row)
    comp.condition = try conditions.value(in: row)
    // Where the only grade is a box for new with tags, sellers put the next one in the title.
    if comp.condition == nil, cells.table[CompColumn.isNew] != nil,
      comp.title?.foldedWords.contains("nwot") == true
    {
      comp.condition = .newWithoutTags
    }
  }

  /// Of a description, the first line up to its hashtags, which name other brands to draw searches.
  private func title(in row: Row) -> String? {
    guard let text = cells.text(CompColumn.title, in: row)?.withoutMojibake else { return nil }
    guard isTitleProse else { return text }
    let line = text.prefix { !$0.isNewline }
    let end = line.contains("#") ? line.firstRange(of: /\s#\p{L}/)?.lowerBound : nil
    return String(line[..<(end ?? line.endIndex)]).tidied
  }
}

extension Condition {
  /// 3000 is missing because it stands for any used item.
  private static let byEbayID: [String: Condition] = [
    "1000": .newWithTags, "1500": .newWithoutTags, "2750": .excellent, "2990": .excellent, "3010": .fair,
    "4000": .good, "5000": .good, "6000": .fair,
  ]

  init?(ebayID: String) {
    guard let condition = Self.byEbayID[ebayID] else { return nil }
    self = condition
  }
}

extension String {
  /// Repairs UTF-8 that a scraper read as Windows-1252: `Leviâ€™s`. Sound text is no valid UTF-8 in that encoding.
  var withoutMojibake: String {
    guard !isASCII, unicodeScalars.contains(where: { $0 == "Ã" || $0 == "Â" || $0 == "â" }),
      let bytes = data(using: .windowsCP1252) ?? data(using: .isoLatin1)
    else { return self }
    return String(data: bytes, encoding: .utf8) ?? self
  }
}
