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
  /// By index; columns without a header have none.
  private(set) var uses: [Int: Use] = [:]

  init(_ table: Table, wasJSON: Bool, photos: PhotoFolder, index: PhotoIndex, choices: [ColumnChoice]) throws
  {
    self.table = table
    isOurs = !wasJSON && table.header.contains(LabelColumn.image.name)
    for choice in choices { try apply(choice) }
    let open = table.header.indices.filter { uses[$0] == nil && !table.header[$0].isEmpty }
    for column in LabelColumn.all where column != LabelColumn.image && columnIndex(of: column) == nil {
      find(column)
    }
    if !uses.values.contains(.photos) { try findPhotos(among: open, in: photos, index: index) }
    for columnIndex in open where uses[columnIndex] == nil {
      uses[columnIndex] = .kept(freeName(for: table.header[columnIndex]))
    }
  }

  func columnIndex(of column: Column) -> Int? { uses.first { $0.value == .column(column) }?.key }

  var photoPositions: [Int] { uses.filter { $0.value == .photos }.keys.sorted() }

  /// The id column, if it also names the photos.
  var idPosition: Int? { photoPositions.first { LabelColumn.id.isNamed(table.header[$0]) } }

  /// One line for each column.
  var summary: [String] {
    uses.sorted { $0.key < $1.key }.map { columnIndex, use in
      let header = table.header[columnIndex]
      let taken =
        switch use {
        case .photos: "the photos"
        case .column(let column): column.name
        case .skipped: "left out"
        case .kept(let name): "kept as \(name), not a label\(advice(on: columnIndex))"
        }
      return "  \(header.quoted) -> \(taken)"
    }
  }

  /// The columns that go into the labels, under their new names.
  var copied: [(columnIndex: Int, name: String)] {
    uses.sorted { $0.key < $1.key }.compactMap { columnIndex, use in
      switch use {
      // A cost keeps its header, which may name its currency.
      case .column(let column):
        (columnIndex, column == LabelColumn.cost ? table.header[columnIndex] : column.name)
      case .kept(let name): (columnIndex, name)
      case .photos, .skipped: nil
      }
    }
  }

  private func advice(on columnIndex: Int) -> String {
    guard self.columnIndex(of: LabelColumn.price) == nil, let doubt = doubtAboutPrice(at: columnIndex) else {
      return ""
    }
    let choice = "\(table.header[columnIndex])=price"
    return ": it may be \(doubt). If it is what the item sold for, pass --column \(choice.quoted)"
  }

  /// What else a price column may hold. A bare `Price` is the sale only in a sheet that uses tagbench's own names.
  private func doubtAboutPrice(at columnIndex: Int) -> String? {
    let header = table.header[columnIndex]
    if header == LabelColumn.price.name, isOurs { return nil }
    let words = table.headerWords[columnIndex]
    guard LabelColumn.price.isNamed(header), !SaleColumn.namesSale(words) else { return nil }
    return words.mentions("final") ? "an asking price, or include shipping" : "what you paid, or what you ask"
  }

  private mutating func apply(_ choice: ColumnChoice) throws(InputError) {
    guard let columnIndex = choice.columnIndex(in: table.header) else {
      throw table.lacks(.chosen(choice.header))
    }
    let use = try use(chosenBy: choice)
    if case .column(let column) = use, self.columnIndex(of: column) != nil {
      throw InputError(CareFault.columnChosenTwice(column.name))
    }
    uses[columnIndex] = use
  }

  private func use(chosenBy choice: ColumnChoice) throws(InputError) -> Use {
    if choice.target.lowercased() == "keep" { return .kept(freeName(for: choice.header)) }
    guard let column = try choice.column(among: LabelColumn.all) else { return .skipped }
    return column == LabelColumn.image ? .photos : .column(column)
  }

  /// Takes the free header that names the column best.
  private mutating func find(_ column: Column) {
    let best = table.columnIndices(named: column).first { uses[$0] == nil && doubtAboutPrice(at: $0) == nil }
    if let best { uses[best] = .column(column) }
  }

  /// Columns that name files; failing those, an id column that does; failing that, a column that names garments.
  private mutating func findPhotos(among open: [Int], in photos: PhotoFolder, index: PhotoIndex)
    throws(InputError)
  {
    let id = columnIndex(of: LabelColumn.id).map { [$0] } ?? []
    let free = open.filter { uses[$0] == nil }
    var chosen = free.filter { namesFiles($0, index: index) }
    if chosen.isEmpty { chosen = id.filter { namesFiles($0, index: index) } }
    if chosen.isEmpty {
      let counts = (id + free).map { (columnIndex: $0, count: garmentsNamed(by: $0, index: index)) }
      if let best = counts.max(by: { $0.count < $1.count }), best.count > 0 { chosen = [best.columnIndex] }
    }
    guard !chosen.isEmpty else {
      throw InputError(
        CareFault.noPhotoColumn(folder: photos.url.relativePath, example: photos.paths[0]), file: table.file)
    }
    for columnIndex in chosen { uses[columnIndex] = .photos }
  }

  private func isCalledPhotos(_ columnIndex: Int) -> Bool {
    Self.photoWords.contains(where: table.headerWords[columnIndex].key.contains)
  }

  private func namesFiles(_ columnIndex: Int, index: PhotoIndex) -> Bool {
    let isCalledSo = isCalledPhotos(columnIndex)
    let isImageColumn = LabelColumn.image.isNamed(table.header[columnIndex])
    var meanings: [PhotoIndex.Meaning] = [.file]
    if isCalledSo || isImageColumn { meanings.append(.number) }
    if isImageColumn { meanings.append(.folder) }

    let cells = table.compactMap { $0[columnIndex] }
    let found = cells.count { cell in
      let isQuantity = !isCalledSo && cell.utf8.allSatisfy(\.isDigit) && uses[columnIndex] == nil
      guard !isQuantity else { return false }
      let mentions = index.mentions(in: cell, as: meanings)
      return mentions.contains { !$0.photos.isEmpty && (isCalledSo || !$0.isAmbiguous) }
    }
    return found > 0 && (isImageColumn || found * 2 >= cells.count)
  }

  /// How many different folders or series of photos the column names; 0 unless that is one for most rows.
  private func garmentsNamed(by columnIndex: Int, index: PhotoIndex) -> Int {
    let found = Set(table.compactMap { $0[columnIndex] }).count { cell in
      index.mentions(in: cell, as: [.folder, .series]).allSatisfy { !$0.photos.isEmpty }
    }
    return found * 2 >= table.count || isCalledPhotos(columnIndex) ? found : 0
  }

  /// The header, made such that neither tagbench nor another column claims it.
  private func freeName(for header: String) -> String {
    let isAmounts = table.header.firstIndex(of: header).map { columnIndex in
      let cells = table.distinctCells(at: columnIndex)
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
