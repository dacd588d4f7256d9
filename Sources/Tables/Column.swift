import Basics
import Foundation

/// A column that a reader looks for, under its own name or one that people use for it.
package struct Column: Hashable, Sendable {
  private static let longestUnit = 3

  package let name: String
  /// A digest of the name, which is quicker to compare; a column is looked up for every cell.
  let code: UInt64
  /// The header keys that mean this column, best first.
  private(set) var keys: [String]

  /// `otherNames` is a comma-separated list.
  package init(_ name: String, or otherNames: String = "") {
    self.name = name
    code = Digest.number(of: name, for: "column")
    keys = ([name] + otherNames.split(separator: ",").map(String.init)).map(Self.key)
  }

  package func alsoNamed(_ otherName: String) -> Column {
    var column = self
    column.keys.insert(Self.key(otherName), at: 0)
    return column
  }

  package static func == (one: Column, other: Column) -> Bool { one.code == other.code }

  package func hash(into hasher: inout Hasher) { hasher.combine(code) }

  package func isNamed(_ header: String) -> Bool { keys.contains(Self.key(header)) }

  /// A header without its case, spacing, punctuation and trailing unit: `Sold Price ($)` is `soldprice`.
  package static func key(_ header: String) -> String {
    let plain = header.isASCII ? header : header.precomposedStringWithCompatibilityMapping
    return plain.dropLast(unit(in: plain).count).lowercased().filter { $0.isLetter || $0.isNumber }
  }

  /// An ending such as `(USD)` or `[dd/mm/yyyy]`. Words such as `(paid)` or `(cents)` make it another column.
  private static func unit(in header: String) -> Substring {
    guard let last = header.last(where: { !$0.isWhitespace }), ")]".contains(last),
      let start = header.lastIndex(where: "([".contains), start != header.startIndex
    else { return "" }
    let letters = header[start...].lowercased().filter(\.isLetter)
    let isUnit = letters.count <= longestUnit || letters.allSatisfy("ymd".contains)
    return isUnit ? header[start...] : ""
  }
}
