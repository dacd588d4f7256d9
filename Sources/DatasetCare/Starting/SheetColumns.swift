import Basics
import Datasets
import Tables

/// The user's word on what a column of their sheet is: `Sold=price`.
package struct ColumnChoice: Sendable {
  let header: String
  let target: String

  package init?(_ text: String) {
    guard let sign = text.lastIndex(of: "=") else { return nil }
    (header, target) = (String(text[..<sign]), String(text[sign...].dropFirst()))
  }
}

/// How each column of a team's own sheet is taken.
struct SheetColumns {
  enum Use: Equatable {
    case photos
    case column(Column)
    /// Copied under this name, which tagbench knows only as a slice.
    case kept(String)
    case skipped
  }

  private static let photoWords = ["photo", "image", "img", "pic", "file"]

  private let table: Table
  /// By position; columns without a header have none.
  private(set) var uses: [Int: Use] = [:]

  init(_ table: Table, photos: PhotoFolder, choices: [ColumnChoice]) throws {
    self.table = table
    for choice in choices { try apply(choice) }
    let open = table.header.indices.filter { uses[$0] == nil && !table.header[$0].isEmpty }
    for column in LabelColumn.all where column != LabelColumn.image && position(of: column) == nil {
      let named = open.filter { uses[$0] == nil && column.isNamed(table.header[$0]) && !mayBeCost($0) }
      if let best = named.first(where: { table.header[$0].lowercased() == column.name }) ?? named.first {
        uses[best] = .column(column)
      }
    }
    if !uses.values.contains(.photos) { try findPhotos(among: open, in: photos) }
    for position in open where uses[position] == nil {
      uses[position] = .kept(freeName(for: table.header[position]))
    }
  }

  func position(of column: Column) -> Int? { uses.first { $0.value == .column(column) }?.key }

  var photoPositions: [Int] { uses.filter { $0.value == .photos }.keys.sorted() }

  /// One line for each column.
  var summary: [String] {
    uses.sorted { $0.key < $1.key }.map { position, use in
      let header = table.header[position]
      let taken =
        switch use {
        case .photos: "the photos"
        case .column(let column): column.name
        case .skipped: "left out"
        case .kept(let name) where mayBeCost(position) && self.position(of: LabelColumn.price) == nil:
          "kept as \(name), not a label: it may be what you paid. "
            + "If it is what the item sold for, pass --column \("\(header)=price".quoted)"
        case .kept(let name): "kept as \(name), not a label"
        }
      return "  \(header.quoted) -> \(taken)"
    }
  }

  /// A bare `Price` is a sale price only in a sheet that already uses tagbench's own names.
  private func mayBeCost(_ position: Int) -> Bool {
    let isOurs =
      table.header[position] == LabelColumn.price.name && table.header.contains(LabelColumn.image.name)
    return Column.key(table.header[position]).wholeMatch(of: /price(usd)?/) != nil && !isOurs
  }

  private mutating func apply(_ choice: ColumnChoice) throws(InputError) {
    let exact = table.header.firstIndex(of: choice.header)
    guard let position = exact ?? table.header.firstIndex(where: Column(choice.header).isNamed) else {
      var error = table.lacks("column \(choice.header.quoted)")
      error.remedy = "Write --column HEADER=NAME, with the sheet's header first."
      throw error
    }
    let special: [String: Use] = [
      "image": .photos, "skip": .skipped, "keep": .kept(freeName(for: choice.header)),
    ]
    let named = LabelColumn.all.first { $0.isNamed(choice.target) }.map {
      $0 == LabelColumn.image ? .photos : Use.column($0)
    }
    guard let use = special[choice.target.lowercased()] ?? named else {
      let names = (LabelColumn.all.map(\.name) + ["keep", "skip"]).joined(separator: ", ")
      throw InputError(
        "--column names \(choice.target.quoted), which is no column of a dataset",
        remedy: "Use one of: \(names).")
    }
    if case .column(let column) = use, self.position(of: column) != nil {
      throw InputError("--column gives \(column.name) twice", remedy: "Give it to one column of the sheet.")
    }
    uses[position] = use
  }

  /// Columns whose header or cells name photos; failing those, an id column that does.
  private mutating func findPhotos(among open: [Int], in photos: PhotoFolder) throws(InputError) {
    func namesPhotos(_ position: Int) -> Bool {
      let key = Column.key(table.header[position])
      let isCalledSo = Self.photoWords.contains(where: key.contains)
      let cells = table.compactMap { $0[position] }
      let found = cells.count { cell in
        let isCount = !isCalledSo && cell.utf8.allSatisfy(\.isDigit) && uses[position] == nil
        return !isCount && photos.resolve(cell, allowsNumber: isCalledSo).contains { !$0.matches.isEmpty }
      }
      return found > 0 && (LabelColumn.image.isNamed(key) || found * 2 >= cells.count)
    }
    let id = position(of: LabelColumn.id).map { [$0] } ?? []
    let free = open.filter { uses[$0] == nil }.filter(namesPhotos)
    let chosen = free.isEmpty ? id.filter(namesPhotos) : free
    guard !chosen.isEmpty else {
      throw InputError(
        "no column names any photo in \(photos.url.relativePath), such as \(photos.paths[0].quoted)",
        file: table.file,
        remedy: "Check that sheet and folder belong together, or pass --column HEADER=image.")
    }
    for position in chosen { uses[position] = .photos }
  }

  /// The header, made such that neither tagbench nor another column claims it.
  private func freeName(for header: String) -> String {
    var name = header
    while LabelColumn.all.contains(where: { $0.isNamed(name) }) || uses.values.contains(.kept(name)) {
      name = "sheet_\(name.lowercased())"
    }
    return name
  }
}
