import Foundation

/// A date as spreadsheets store it: days since 30 December 1899.
package enum SerialDate {
  /// 1 March 1900 to the end of 9999. Earlier serials are a day off, as spreadsheets take 1900 for a leap year.
  private static let validSerials = 61.0..<2_958_466
  private static let serialOfUnixEpoch = 25_569
  private static let secondsInDay = 86_400

  /// The day as `2026-03-04`, or `nil` outside the years 1900 to 9999.
  package static func iso(_ serial: Double) -> String? {
    guard validSerials.contains(serial) else { return nil }
    var seconds = (time_t(serial) - serialOfUnixEpoch) * secondsInDay
    var parts = tm()
    gmtime_r(&seconds, &parts)
    let monthAndDay = [parts.tm_mon + 1, parts.tm_mday].map { $0 < 10 ? "-0\($0)" : "-\($0)" }
    return "\(parts.tm_year + 1900)\(monthAndDay.joined())"
  }
}
