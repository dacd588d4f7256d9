import Foundation

/// A date as spreadsheets store it: days since 30 December 1899.
package enum SerialDate {
  /// The day as `2026-03-04`, or `nil` outside the years 1900 to 9999.
  package static func iso(_ serial: Double) -> String? {
    guard (61..<2_958_466).contains(serial) else { return nil }
    var seconds = (time_t(serial) - 25_569) * 86_400
    var parts = tm()
    gmtime_r(&seconds, &parts)
    let monthAndDay = [parts.tm_mon + 1, parts.tm_mday].map { $0 < 10 ? "-0\($0)" : "-\($0)" }
    return "\(parts.tm_year + 1900)\(monthAndDay.joined())"
  }
}
