import Basics
import TagPipeline

/// What can be wrong with labels, comps, a catalog or predictions. `CellFault` has the faults of single cells.
package enum DatasetFault: InputFault {
  case noBrand
  case notARegisteredNumber(String)
  case otherCurrency(Currency, wanted: Currency)
  case undecidedDecimalMark
  case misspeltColumn(String, meant: String)
  case repeatedID(String, earlierRow: Int)
  case lateDate(Day, lastUsual: Day)
  case noCompLeft(warnings: [String])
  case conflictingListing(id: String, earlierRow: Int)
  case ownListingsCopied(rows: [Int])
  case ownListingsRenamed(rows: [Int])
  case ownListingsUnnamed(rows: [Int])
  case chosenColumnAbsent(String)
  case noLabelsFile
  case rivalFiles([String])
  case noID
  case unknownID(String, labelsFile: String, meant: String?)
  case neitherIDNorImage
  case noSamples
  case textIsJSON
  case noPredictions
  case pricesOutOfOrder
  case unknownStatus(column: String)
  case unknownTick(column: String)
  case unknownRefund(column: String)
  case doubtfulColumn(String, index: Int, mayBe: DoubtfulMeaning, canChoose: Bool)
  case noCompsImported

  package var wording: Wording {
    switch self {
    case .noBrand:
      Wording("the row names no brand", remedy: "Fill in the brand, or remove the row.")
    case .notARegisteredNumber(let text):
      Wording(
        "\(text.quoted) is not a registered number",
        remedy: "Write 54023 for an RN, CA 05553 or WPL 423 for other registers, and | between numbers.")
    case .otherCurrency(let found, let wanted):
      Wording(
        "its prices are in \(found), not \(wanted)",
        remedy: "Pass --currency \(found), and give the new prices in that currency.")
    case .undecidedDecimalMark:
      Wording(
        "its prices do not show their decimal mark, and a new one would decide how they are read",
        remedy: "Pass --decimal-mark point or --decimal-mark comma.")
    case .misspeltColumn(let header, let meant):
      Wording(
        "the column \(header.quoted) looks like a slip for \(meant.quoted)",
        remedy: "If it is, correct it. If not, add the word \"ignore\" to its header.")
    case .repeatedID(let id, let earlierRow):
      Wording(
        "the id \(id.quoted) is a duplicate of row \(earlierRow)",
        remedy: "Give each sample an id of its own, or keep one row for it.")
    case .lateDate(let date, let lastUsual):
      Wording(
        "the date \(date) lies long after most others, which end on \(lastUsual) and would be too old to count",
        remedy: "Correct it, or name the day of pricing, as in --as-of \(lastUsual).")
    case .noCompLeft(let warnings):
      Wording(
        "no comp is left to price from. \(warnings.joined(separator: " ").dropLast())",
        remedy:
          "If the prices are in another currency, pass --currency CODE. To run without comps, give none.")
    case .conflictingListing(let id, let earlierRow):
      Wording(
        "the id \(id.quoted) is a duplicate of row \(earlierRow), which says something else",
        remedy: "Remove the row that is out of date, or give each listing an id of its own.")
    case .ownListingsCopied(let rows):
      Wording(
        Self.leak("the comps hold their listings again under other ids", rows),
        remedy: "Remove the copies from the comps.")
    case .ownListingsRenamed(let rows):
      Wording(
        Self.leak(
          "their listing_id matches no comp, but a comp with another id has their brand and price", rows),
        remedy: "Give each sample the id that its listing now has in the comps.")
    case .ownListingsUnnamed(let rows):
      Wording(
        Self.leak("they have no listing_id, and a comp has their brand and price", rows),
        remedy: "Name each sample's own comp in a listing_id column, or remove those sales from the comps.")
    case .chosenColumnAbsent(let header):
      Wording(
        "no file has the column \(header.quoted)",
        remedy: "Write --column HEADER=NAME, with the file's header first.")
    case .noLabelsFile:
      Wording(
        "the folder holds no labels.csv",
        remedy: "Name the labels file itself, or start one with `tagbench dataset init FOLDER`.")
    case .rivalFiles(let names):
      Wording(
        "the folder holds \(names.listed())",
        remedy: "Move the one that is out of date elsewhere, or name the file itself.")
    case .noID:
      Wording("the row has no id", remedy: "Fill it in, or remove the row.")
    case .unknownID(let id, let labelsFile, let meant):
      Wording(
        "the id \(id.quoted) is unknown: \(labelsFile) has no such sample",
        remedy: (meant.asSuggestion.map { $0 + " " } ?? "")
          + "Correct the id, or check that the two files belong together.")
    case .neitherIDNorImage:
      Wording("the row has neither an id nor an image", remedy: "Fill in one of them, or remove the row.")
    case .noSamples:
      Wording("there are no samples below the header", remedy: "Add a row for each photo.")
    case .textIsJSON:
      Wording(
        "the text cell holds JSON, and not the words on a tag",
        remedy: "Give a reader's JSON to `tagbench run --observations`.")
    case .noPredictions:
      Wording("there are no predictions below the header", remedy: "Export the file again.")
    case .pricesOutOfOrder:
      Wording("the prices are out of order", remedy: "Make price_low ≤ price_mid ≤ price_high.")
    case .unknownStatus(let column):
      Wording(
        "the cell under \(column.quoted) is not understood",
        remedy: "Write one of: sold, active, cancelled, refunded.")
    case .unknownTick(let column):
      Wording("the cell under \(column.quoted) is not understood", remedy: "Write true or false.")
    case .unknownRefund(let column):
      Wording(
        "the cell under \(column.quoted) is not understood",
        remedy: "Write true or false, a date, or the amount refunded.")
    case .doubtfulColumn(let header, let index, let mayBe, let canChoose):
      Wording(
        (header.isEmpty ? "column \(index + 1), which has no header," : "the column \(header.quoted)")
          + " is not understood, and may say \(mayBe.clause)",
        remedy: "If it does, name it \(mayBe.rawValue.quoted). If not, add the word \"ignore\" to its header."
          + (canChoose ? " `tagbench comps import --column HEADER=NAME` can say either." : ""))
    case .noCompsImported:
      Wording(
        "the exports hold no comps, so nothing was written",
        remedy: "See above why rows were skipped, or export a period with sales in it.")
    }
  }

  private static func leak(_ evidence: String, _ rows: [Int]) -> String {
    "sales would price themselves: \(evidence), far more often than chance allows (\(rows.numbered("row")))"
  }
}

/// What a column that is not read may say. The raw value is the name under which it would be read.
package enum DoubtfulMeaning: String, Sendable {
  case currency, date, quantity, status
  case price = "sold price"

  fileprivate var clause: String {
    switch self {
    case .currency: "that prices are in another currency"
    case .date: "when an item sold"
    case .price: "what an item sold for"
    case .quantity: "how many items a price is for"
    case .status: "whether an item sold, and alone"
    }
  }
}
