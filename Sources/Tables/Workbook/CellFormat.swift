import Foundation

/// What a workbook's number format adds to the meaning of a number. Rounding for display is ignored.
enum CellFormat: Equatable {
  case plain
  case date
  case percent
  case zeroPadded(digits: Int)
  /// With text before or after the figures, which is most often a currency.
  case labelled(prefix: String, suffix: String)

  /// The formats that every workbook knows by number.
  private static let builtInDates = [14...17, 22...22, 27...31, 34...36, 50...58]
  private static let builtInPercents = 9...10
  private static let daysFrom1900To1904 = 1462.0
  private static let significantDigits = 15

  /// `code` is `nil` for a built-in format.
  init(id: Int, code: String?) {
    self = code.map { Self(FormatCode($0)) } ?? Self(builtIn: id)
  }

  private init(builtIn id: Int) {
    if Self.builtInDates.contains(where: { $0.contains(id) }) {
      self = .date
    } else {
      self = Self.builtInPercents.contains(id) ? .percent : .plain
    }
  }

  private init(_ code: FormatCode) {
    if code.figures.isEmpty {
      self = code.showsDay ? .date : .plain
    } else if code.figures.contains("%") {
      self = .percent
    } else if !code.prefix.isEmpty || !code.suffix.isEmpty {
      self = .labelled(prefix: code.prefix, suffix: code.suffix)
    } else {
      let isPadded = code.figures.count > 1 && code.figures.allSatisfy { $0 == "0" }
      self = isPadded ? .zeroPadded(digits: code.figures.count) : .plain
    }
  }

  /// The number as the sheet's CSV would hold it, but with a decimal point and with dates in ISO 8601.
  func text(of number: Double, countsFrom1904: Bool) -> String {
    switch self {
    case .plain:
      return Self.digits(number)
    case .date:
      let serial = countsFrom1904 ? number + Self.daysFrom1900To1904 : number
      return SerialDate.iso(serial) ?? Self.digits(number)
    case .percent:
      return Self.digits(number * 100) + "%"
    case .labelled(let prefix, let suffix):
      return prefix + Self.digits(number) + suffix
    case .zeroPadded(let width):
      let digits = Self.digits(number)
      let zeros = number < 0 ? 0 : max(0, width - digits.count)
      return String(repeating: "0", count: zeros) + digits
    }
  }

  /// Spreadsheets keep 15 digits, and store 12.3 as 12.300000000000001.
  private static func digits(_ number: Double) -> String {
    if let whole = Int(exactly: number) { return String(whole) }
    let shortest = number.description
    return shortest.utf8.count <= significantDigits
      ? shortest : String(format: "%.\(significantDigits)g", number)
  }
}
