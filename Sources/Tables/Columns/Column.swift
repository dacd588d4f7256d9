import Basics

/// A column that a reader looks for, under its own name or in the words that people use for it.
package struct Column: Hashable, Sendable {
  package let name: String
  /// A digest of the name, which is quicker to compare; a column is looked up for every cell.
  let code: UInt64
  private let key: String
  private let patterns: [HeaderPattern]

  /// The `patterns` stand best first. The column's own name beats them all, unless one of them gives it a place.
  package init(_ name: String, or patterns: HeaderPattern...) {
    self.name = name
    self.patterns = patterns
    code = Digest.number(of: name, for: "column")
    key = Header(name).key
  }

  package static func == (one: Column, other: Column) -> Bool { one.code == other.code }

  package func hash(into hasher: inout Hasher) { hasher.combine(code) }

  /// Whether the header's words alone say that it is this column.
  package func isNamed(_ header: String) -> Bool { rank(of: Header(header), cells: nil) != nil }

  /// How well a header names the column, lower being better; `nil` if it does not.
  func rank(of header: Header, cells: (() -> [String])?) -> (pattern: Int, words: Int)? {
    let isOwnName = header.key == key
    let pattern = patterns.firstIndex { pattern in
      guard pattern.matches(header) else { return false }
      guard let test = pattern.cellTest else { return true }
      return cells.map { test($0()) } ?? false
    }
    guard let pattern else { return isOwnName ? (-1, 0) : nil }
    return (pattern, isOwnName ? 0 : header.words.count)
  }
}
