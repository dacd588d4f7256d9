/// A table whose first column names its rows.
struct ReportTable: Sendable {
  private static let fewestFoldedRows = 3

  /// What the table holds, for those who cannot see the heading above it.
  var title: String
  var columns: [String]
  var rows: [[Cell]]
  /// How many rows show before the reader asks for the rest.
  var visibleRows = 12
  /// Whether the rows lie close together, so that all fit on the first screen.
  var isCompact = false

  /// The rows to show at once, and those to fold away.
  var folds: (shown: ArraySlice<[Cell]>, folded: ArraySlice<[Cell]>) {
    let count = rows.count - visibleRows >= Self.fewestFoldedRows ? visibleRows : rows.count
    return (rows.prefix(count), rows.dropFirst(count))
  }

  func isNumeric(column: Int) -> Bool { rows.contains { $0[column].isNumber } }
}

struct Cell: Sendable {
  enum Style: Sendable {
    case text
    case number
    /// A number beside a bar of this length, from 0 to 1.
    case meter(Double)
    case badge
    /// A sample's id, which a page links to its detail.
    case sample
    /// A slice as "column: value", which a page links to its samples.
    case slice
  }

  var text: String
  /// Small print, such as an interval.
  var note: String?
  var style: Style
  var tone: Tone?

  init(_ text: String, note: String? = nil, style: Style = .text, tone: Tone? = nil) {
    self.text = text
    self.note = note
    self.style = style
    self.tone = tone
  }

  var isNumber: Bool {
    switch style {
    case .number, .meter: true
    case .text, .badge, .sample, .slice: false
    }
  }
}
