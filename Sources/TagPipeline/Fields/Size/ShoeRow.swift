/// Reads the US size from the row of numbers under a shoe label's headings, even where they run together.
///
/// The systems rise in step, so only one way of cutting `74½37524` into US, UK and EUR makes sense.
struct ShoeRow {
  enum System { case us, uk, europe, other }

  static let systems = Lexicon<System>(["UK|GB": .uk, "EU|EUR|euro|FR|F|D": .europe])
  /// The US sizes, from a child's to the largest.
  static let usSizes = 1.0...18.0
  /// By how much the US size exceeds the UK's: least for children, most for women.
  private static let ukLag = 0.0...3.0
  /// By how much the European size exceeds the US one.
  private static let europeanLead = 29.0...35.5
  private static let half = 0.5
  private static let halfSpellings = ["½", ".5", ",5", "1/2"]
  /// More characters than the row of any label has.
  private static let longestRow = 48

  private let columns: [System]
  private let row: [Character]

  init(columns: [System], row: String) {
    self.columns = columns
    self.row = Array(row.replacing(" 1/2", with: "½").prefix(Self.longestRow))
  }

  /// The US size, if every reading that fits the other systems gives the same.
  var usSize: String? {
    guard let last = columns.lastIndex(where: { $0 != .other }), columns.contains(.europe) else { return nil }
    let sizes = Set(readings(of: columns[...last], from: 0, known: [:]))
    guard sizes.count == 1, let size = sizes.first else { return nil }
    return Size.spelling(of: size)
  }

  /// The US size under each way of cutting the row, from a character on, into the columns that are left.
  private func readings(of rest: ArraySlice<System>, from start: Int, known: [System: Double]) -> [Double] {
    guard let system = rest.first else {
      guard let us = known[.us], fits(known) else { return [] }
      return [us]
    }
    return cells(at: start).flatMap { cell in
      var known = known
      known[system] = known[system] ?? cell.value
      return readings(of: rest.dropFirst(), from: cell.end, known: known)
    }
  }

  private func fits(_ sizes: [System: Double]) -> Bool {
    guard let us = sizes[.us], let european = sizes[.europe] else { return false }
    let fitsUK = sizes[.uk].map { Self.ukLag.contains(us - $0) } ?? true
    return Self.usSizes.contains(us) && Self.europeanLead.contains(european - us) && fitsUK
  }

  /// The numbers that could begin at a character: one or two digits, and a half even without its point.
  private func cells(at offset: Int) -> [(value: Double, end: Int)] {
    guard let start = row[offset...].firstIndex(where: { $0 != " " }) else { return [] }
    var cells: [(value: Double, end: Int)] = []
    var value = 0.0
    for position in row.indices[start...].prefix(2) {
      guard row[position].isASCII, let digit = row[position].wholeNumberValue else { break }
      value = 10 * value + Double(digit)
      let rest = row[(position + 1)...]
      if let fraction = Self.halfSpellings.first(where: { rest.starts(with: $0) }) {
        return cells + [(value + Self.half, position + 1 + fraction.count)]
      }
      cells.append((value, position + 1))
      if rest.first == "5" { cells.append((value + Self.half, position + 2)) }
    }
    return cells
  }
}
