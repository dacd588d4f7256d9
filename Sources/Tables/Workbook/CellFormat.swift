import Foundation

/// What a workbook's number format adds to the meaning of a number. Rounding for display is ignored.
enum CellFormat: Equatable {
  case plain
  case date
  case percent
  case zeroPadded(digits: Int)
  case currency(String)

  /// `code` is `nil` for the formats that every workbook knows by number.
  init(id: Int, code: String?) {
    guard let code = code?.prefix(255).prefix(while: { $0 != ";" }) else {
      let dates = [14...17, 22...22, 27...31, 34...36, 50...58]
      self = dates.contains { $0.contains(id) } ? .date : (9...10).contains(id) ? .percent : .plain
      return
    }
    let symbols = code.replacing(/"[^"]*"|\[[^\]]*\]|[\\_*]./, with: "").lowercased()
    if let match = code.firstMatch(of: /\[\$([^\]\-]+)|"\s*([A-Z]{3})\s*"|([€£¥₹₩])/) {
      self = .currency(String(match.1 ?? match.2 ?? match.3 ?? ""))
    } else if symbols.contains(where: "yd".contains), !symbols.contains("standard") {
      self = .date
    } else if symbols.contains("%") {
      self = .percent
    } else {
      self =
        symbols.count > 1 && symbols.allSatisfy { $0 == "0" } ? .zeroPadded(digits: symbols.count) : .plain
    }
  }

  /// The number as the sheet's CSV would hold it, but with dates in ISO 8601.
  func text(of number: Double, countsFrom1904: Bool) -> String {
    switch self {
    case .plain: Self.digits(number)
    case .date: SerialDate.iso(number + (countsFrom1904 ? 1462 : 0)) ?? Self.digits(number)
    case .percent: Self.digits(number * 100) + "%"
    case .currency(let symbol): "\(Self.digits(number)) \(symbol)"
    case .zeroPadded(let digits):
      String(repeating: "0", count: number < 0 ? 0 : max(0, digits - Self.digits(number).count))
        + Self.digits(number)
    }
  }

  /// Spreadsheets keep 15 digits, and store 12.3 as 12.300000000000001.
  private static func digits(_ number: Double) -> String {
    if let whole = Int(exactly: number) { return String(whole) }
    return number.description.utf8.count <= 15 ? number.description : String(format: "%.15g", number)
  }
}
