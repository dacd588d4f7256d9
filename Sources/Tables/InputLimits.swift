/// The sizes past which an input file is refused, all well above real use.
package enum InputLimits {
  /// Bytes of a table, and of a workbook's part once unpacked.
  package static let tableBytes = 1 << 30
  package static let rows = 5_000_000
  package static let columns = 2_000
  package static let cells = 200_000_000
  package static let cellBytes = 1 << 20
  package static let rowBytes = 4 << 20
  package static let jsonBytes = 256 << 20
  package static let jsonDepth = 64

  static func megabytes(_ bytes: Int) -> String { "\(bytes >> 20) MB" }
}
