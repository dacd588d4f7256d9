import Basics
import Datasets
import Tables

/// How each column of a team's own sheet is taken.
struct SheetColumns {
  enum Use: Equatable {
    case photos
    case column(Column)
    /// Copied under this name, which is no label.
    case kept(String)
    case skipped
  }

  private static let photoWords = ["photo", "image", "img", "pic", "file"]

  private let table: Table
  /// Whether the sheet uses tagbench's own names. A shop's JSON has `image` and `price` too, and means otherwise.
  private let isOurs: Bool
  /// By position; columns without a header have none.
  private(set) var uses: [Int: Use] = [:]

  init(_ table: Table, wasJSON: Bool, photos: PhotoFolder, index: PhotoIndex, choices: [ColumnChoice]) throws
  {
    self.table = table
    isOurs = !wasJSON && table.header.contains(LabelColumn.image.name)
    for choice in choices { try apply(choice) }
    let open = table.header.indices.filter { uses[$0] == nil && !table.header[$0].isEmpty }
    for column in LabelColumn.all where column != LabelColumn.image && position(of: column) == nil {
      find(column)
    }
    if !uses.values.contains(.photos) { try findPhotos(among: open, in: photos, index: index) }
    for position in open where uses[position] == nil {
      uses[position] = .kept(freeName(for: table.header[position]))
    }
  }

  func position(of column: Column) -> Int? { uses.first { $0.value == .column(column) }?.key }

  var photoPositions: [Int] { uses.filter { $0.value == .photos }.keys.sorted() }

  /// The id column, if it also names the photos.
  var idPosition: Int? { photoPositions.first { LabelColumn.id.isNamed(table.header[$0]) } }

  /// One line for each column.
  var summary: [String] {
    uses.sorted { $0.key < $1.key }.map { position, use in
      let header = table.header[position]
      let taken =
        switch use {
        case .photos: "the photos"
        case .column(let column): column.name
        case .skipped: "left out"
        case .kept(let name): "kept as \(name), not a label\(advice(on: position))"
        }
      return "  \(header.quoted) -> \(taken)"
    }
  }

  /// The columns that go into the labels, under their new names.
  var copied: [(position: Int, name: String)] {
    uses.sorted { $0.key < $1.key }.compactMap { position, use in
      switch use {
      // A cost keeps its header, which may name its currency.
      case .column(let column): (position, column == LabelColumn.cost ? table.header[position] : column.name)
      case .kept(let name): (position, name)
      case .photos, .skipped: nil
      }
    }
  }

  private func advice(on position: Int) -> String {
    guard self.position(of: LabelColumn.price) == nil, let doubt = doubtAboutPrice(at: position) else {
      return ""
    }
    let choice = "\(table.header[position])=price"
    return ": it may be \(doubt). If it is what the item sold for, pass --column \(choice.quoted)"
  }

  /// What else a price column may hold. A bare `Price` is the sale only in a sheet that uses tagbench's own names.
  private func doubtAboutPrice(at position: Int) -> String? {
    let header = table.header[position]
    if header == LabelColumn.price.name, isOurs { return nil }
    let words = table.headerWords[position]
    guard LabelColumn.price.isNamed(header), !SaleColumn.namesSale(words) else { return nil }
    return words.mentions("final") ? "an asking price, or include shipping" : "what you paid, or what you ask"
  }

  private mutating func apply(_ choice: ColumnChoice) throws(InputError) {
    guard let position = choice.position(in: table.header) else {
      var error = table.lacks("column \(choice.header.quoted)")
      error.remedy = "Write --column HEADER=NAME, with the sheet's header first."
      throw error
    }
    let use = try use(chosenBy: choice)
    if case .column(let column) = use, self.position(of: column) != nil {
      throw InputError("--column gives \(column.name) twice", remedy: "Give it to one column of the sheet.")
    }
    uses[position] = use
  }

  private func use(chosenBy choice: ColumnChoice) throws(InputError) -> Use {
    if choice.target.lowercased() == "keep" { return .kept(freeName(for: choice.header)) }
    guard let column = try choice.column(among: LabelColumn.all) else { return .skipped }
    return column == LabelColumn.image ? .photos : .column(column)
  }

  /// Takes the free header that names the column best.
  private mutating func find(_ column: Column) {
    let best = table.positions(named: column).first { uses[$0] == nil && doubtAboutPrice(at: $0) == nil }
    if let best { uses[best] = .column(column) }
  }

  /// Columns that name files; failing those, an id column that does; failing that, a column that names garments.
  private mutating func findPhotos(among open: [Int], in photos: PhotoFolder, index: PhotoIndex)
    throws(InputError)
  {
    let id = position(of: LabelColumn.id).map { [$0] } ?? []
    let free = open.filter { uses[$0] == nil }
    var chosen = free.filter { namesFiles($0, index: index) }
    if chosen.isEmpty { chosen = id.filter { namesFiles($0, index: index) } }
    if chosen.isEmpty {
      let counts = (id + free).map { (position: $0, count: garmentsNamed(by: $0, index: index)) }
      if let best = counts.max(by: { $0.count < $1.count }), best.count > 0 { chosen = [best.position] }
    }
    guard !chosen.isEmpty else {
      throw InputError(
        "no column names any photo in \(photos.url.relativePath), such as \(photos.paths[0].quoted)",
        file: table.file,
        remedy: "Check that sheet and folder belong together, or pass --column HEADER=image.")
    }
    for position in chosen { uses[position] = .photos }
  }

  private func isCalledPhotos(_ position: Int) -> Bool {
    Self.photoWords.contains(where: table.headerWords[position].key.contains)
  }

  private func namesFiles(_ position: Int, index: PhotoIndex) -> Bool {
    let isCalledSo = isCalledPhotos(position)
    let isImageColumn = LabelColumn.image.isNamed(table.header[position])
    var meanings: [PhotoIndex.Meaning] = [.file]
    if isCalledSo || isImageColumn { meanings.append(.number) }
    if isImageColumn { meanings.append(.folder) }

    let cells = table.compactMap { $0[position] }
    let found = cells.count { cell in
      let isQuantity = !isCalledSo && cell.utf8.allSatisfy(\.isDigit) && uses[position] == nil
      guard !isQuantity else { return false }
      let mentions = index.mentions(in: cell, as: meanings)
      return mentions.contains { !$0.photos.isEmpty && (isCalledSo || !$0.isAmbiguous) }
    }
    return found > 0 && (isImageColumn || found * 2 >= cells.count)
  }

  /// How many different folders or series of photos the column names; 0 unless that is one for most rows.
  private func garmentsNamed(by position: Int, index: PhotoIndex) -> Int {
    let found = Set(table.compactMap { $0[position] }).count { cell in
      index.mentions(in: cell, as: [.folder, .series]).allSatisfy { !$0.photos.isEmpty }
    }
    return found * 2 >= table.count || isCalledPhotos(position) ? found : 0
  }

  /// The header, made such that neither tagbench nor another column claims it.
  private func freeName(for header: String) -> String {
    let isAmounts = table.header.firstIndex(of: header).map { position in
      let cells = table.distinctCells(at: position)
      return CellContent.isAmounts(cells) && !CellContent.isFlags(cells)
    }
    var name =
      isAmounts == true && SaleColumn.mayBePrice(Header(header)) ? "sheet_\(header.lowercased())" : header
    while LabelColumn.all.contains(where: { $0.isNamed(name) }) || uses.values.contains(.kept(name)) {
      name = "sheet_\(name.lowercased())"
    }
    return name
  }
}
