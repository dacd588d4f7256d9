import Foundation
import Statistics

/// How numbers are written, the same in every locale.
package enum NumberStyle {
  /// What people see in place of an undefined value.
  package static let missing = "–"

  /// A `Double` tells every whole number below this from its neighbours.
  private static let exactUnits = 1e15
  /// The decimals of the tables, and 10 to each power up to theirs.
  private static let plainDigits = 6
  private static let scales: [Double] = [1, 10, 100, 1000, 1e4, 1e5, 1e6]
  private static let mostPercentDigits = 3
  private static let smallestPValue = 0.001

  /// "12,345".
  package static func count(_ number: Int) -> String {
    guard abs(number) >= 1000 else { return String(number) }
    return count(number / 1000) + "," + String(1000 + abs(number % 1000)).dropFirst()
  }

  /// "1 garment", "1,200 garments".
  package static func count(_ number: Int, _ noun: String, plural: String? = nil) -> String {
    "\(count(number)) \(number == 1 ? noun : plural ?? noun + "s")"
  }

  /// "0.873", halves rounded up.
  package static func decimal(_ value: Double?, digits: Int = 3) -> String {
    guard let value, value.isFinite else { return missing }
    let units = units(in: value, digits: digits)
    guard abs(units) < exactUnits else { return String(format: "%.\(digits)f", units / scales[digits]) }
    return text(ofUnits: Int(units), digits: digits)
  }

  /// "87%". A share just short of all or just above none gets the digits that show it.
  package static func percent(_ share: Double?, digits: Int = 0) -> String {
    guard let share else { return missing }
    let gap = min(abs(share), abs(1 - share)) * 100
    let choices = digits...max(digits, mostPercentDigits)
    let needed = choices.first { gap * scales[$0] >= 0.5 + Rounding.allowance }
    return decimal(share * 100, digits: needed ?? digits) + "%"
  }

  /// A setting with all its digits: "95%", "97.5%".
  package static func exactPercent(_ share: Double) -> String { plain(share * 100) + "%" }

  /// "81–92%".
  package static func percent(_ interval: ClosedRange<Double>?, digits: Int = 0) -> String {
    guard let interval else { return missing }
    let low = percent(interval.lowerBound, digits: digits)
    let high = percent(interval.upperBound, digits: digits)
    return "\(low.dropLast())–\(high)"
  }

  /// "87% (81–92%)".
  package static func percent(_ estimate: Estimate, digits: Int = 0) -> String {
    let value = percent(estimate.value, digits: digits)
    return estimate.interval.map { "\(value) (\(percent($0, digits: digits)))" } ?? value
  }

  /// "0.810–0.921".
  package static func decimal(_ interval: ClosedRange<Double>, digits: Int) -> String {
    "\(decimal(interval.lowerBound, digits: digits))–\(decimal(interval.upperBound, digits: digits))"
  }

  /// "0.873 (0.810–0.921)".
  package static func decimal(_ estimate: Estimate, digits: Int = 3) -> String {
    let value = decimal(estimate.value, digits: digits)
    return estimate.interval.map { "\(value) (\(decimal($0, digits: digits)))" } ?? value
  }

  /// "+0.012", "-0.012" or "0.000".
  package static func signed(_ value: Double?, digits: Int = 3) -> String {
    let text = decimal(value, digits: digits)
    return (Double(text) ?? 0) > 0 ? "+" + text : text
  }

  /// A change in a share as signed percentage points, without the unit: "+1.2".
  package static func points(_ change: Double?) -> String { signed(change.map { $0 * 100 }, digits: 1) }

  /// "$67" or "$67.50".
  package static func dollars(_ amount: Double?) -> String {
    guard let cents = amount.flatMap({ Int(exactly: ($0 * 100).rounded()) }) else { return missing }
    let whole = (cents < 0 ? "-$" : "$") + count(abs(cents / 100))
    return cents.isMultiple(of: 100) ? whole : whole + text(ofUnits: abs(cents % 100), digits: 2).dropFirst()
  }

  /// "p = 0.031" or "p < 0.001".
  package static func pValue(_ value: Double) -> String {
    value < smallestPValue ? "p < \(decimal(smallestPValue))" : "p = \(decimal(value))"
  }

  /// For programs: at most six decimals, no trailing zeros, and empty when undefined.
  package static func plain(_ value: Double?) -> String {
    guard let value, value.isFinite else { return "" }
    if let whole = Int(exactly: value) { return text(ofUnits: whole, digits: 0) }
    let millionths = units(in: value, digits: plainDigits)
    guard abs(millionths) < exactUnits else { return large(value) }

    var units = Int(millionths)
    var digits = plainDigits
    while digits > 0, units.isMultiple(of: 10) {
      units /= 10
      digits -= 1
    }
    return text(ofUnits: units, digits: digits)
  }

  /// A number too large to count in its last decimal, without trailing zeros.
  private static func large(_ value: Double) -> String {
    String(format: "%.\(plainDigits)f", value).replacing(#/\.?0+$/#, with: "")
  }

  /// The value counted in its last decimal place, halves rounded away from zero.
  private static func units(in value: Double, digits: Int) -> Double {
    let size = (abs(value) * scales[digits] + Rounding.allowance).rounded()
    return value < 0 ? -size : size
  }

  /// "-1.25" for -125 with two digits. It is written by hand, since tables hold many numbers for each sample.
  private static func text(ofUnits units: Int, digits: Int) -> String {
    let longest = "-9223372036854775808.".utf8.count
    return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: longest) { bytes in
      var start = longest
      func prepend(_ byte: UInt8) {
        start -= 1
        bytes[start] = byte
      }
      var rest = units.magnitude
      var written = 0
      while rest > 0 || written <= digits {
        if written == digits, digits > 0 { prepend(UInt8(ascii: ".")) }
        prepend(UInt8(ascii: "0") + UInt8(rest % 10))
        rest /= 10
        written += 1
      }
      if units < 0 { prepend(UInt8(ascii: "-")) }
      return String(decoding: UnsafeBufferPointer(rebasing: bytes[start..<longest]), as: UTF8.self)
    }
  }
}
