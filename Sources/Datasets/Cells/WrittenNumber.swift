import Foundation
import Tables

/// A number or an amount of money as people write it: `$1,250.50`, `1.250,50 €`, `(12.00)`, `85%`, `1.2E+03`.
package struct WrittenNumber: Equatable {
  package typealias Mark = TableOptions.DecimalMark

  private static let longestText = 64
  /// A `Double` holds a whole number of this many digits exactly.
  private static let mostExactDigits = 15

  /// The value with a decimal point and with a decimal comma, where it can be read so.
  package private(set) var readings: CellMeanings<Mark, Double>
  package private(set) var currency: Currency?
  package private(set) var isPercent = false

  /// The value under each mark.
  var values: [Double] { Mark.allCases.compactMap { readings.value(under: $0) } }

  /// For an ambiguous amount of money, the mark that gives thousands: money has no three decimals.
  var likelyMark: Mark? {
    guard currency != nil, case .ambiguous(let values) = readings else { return nil }
    return values.max { abs($0.value) < abs($1.value) }?.key
  }

  /// Whether it is written as `$1,250` is, which no one takes for a dollar and a quarter.
  var isGroupedDollars: Bool { likelyMark == .point && currency?.canBe(.usDollar) == true }

  /// The number where its mark is known, so that it is neither in doubt nor tells of other cells.
  func settled(by mark: Mark) -> WrittenNumber {
    var number = self
    if let value = readings.value(under: mark) { number.readings = .plain(value) }
    return number
  }

  package init?(_ text: String) {
    guard text.utf8.count <= Self.longestText else { return nil }
    if let plain = Self.readings(ofBare: text) {
      readings = plain
      return
    }
    guard let parts = NumberParts(text) else { return nil }
    isPercent = parts.prefix.isEmpty && parts.suffix == "%"
    let unit = parts.prefix + parts.suffix
    if !unit.isEmpty, !isPercent {
      guard let known = Currency(unit) else { return nil }
      currency = known
    }
    guard
      let readings = CellMeanings<Mark, Double>(
        parts.value(with: .point), under: .point, or: parts.value(with: .comma), under: .comma)
    else { return nil }
    self.readings = readings
  }

  /// Most prices are like 24 or 24.50, and a file can hold a million.
  private static func readings(ofBare text: String) -> CellMeanings<Mark, Double>? {
    guard (1...mostExactDigits).contains(text.utf8.count) else { return nil }
    let centsMark = text.utf8.count - 3
    var number = 0
    var hasCents = false
    for (position, byte) in text.utf8.enumerated() {
      if byte.isDigit {
        number = number * 10 + byte.digitValue
      } else if position == centsMark, byte == UInt8(ascii: ".") {
        hasCents = true
      } else {
        return nil
      }
    }
    return hasCents ? .telling(Double(number) / 100, .point) : .plain(Double(number))
  }
}
