import Tables

extension Table {
  static let someColumns = [Column("id"), Column("title"), Column("price", or: "sold price"), Column("date")]

  init(_ text: String) throws { try self.init(Array(text.utf8)) }

  init(_ bytes: [UInt8]) throws { try self.init(bytes: bytes, file: "t.csv", columns: Self.someColumns) }

  /// The message with which the bytes are refused.
  static func refusal(of bytes: some Sequence<UInt8>) -> String {
    do {
      let table = try Table(Array(bytes))
      try table.checkShape()
      return "read \(table.count) rows"
    } catch { return "\(error)" }
  }
}
