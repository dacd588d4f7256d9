import Foundation
import Tables
import TestSupport
import Testing

@Suite struct TableEditorTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func editor(of original: Data, encoding: String? = nil) throws -> TableEditor {
    try TableEditor(
      at: scratch.write(original, to: "t.csv"), columns: Table.someColumns,
      encoding: encoding.flatMap { Charset($0) })
  }

  /// The file after setting a cell of its second row.
  private func edited(
    _ original: Data, setting name: String, to value: String = "né", encoding: String? = nil
  ) throws -> Data {
    var editor = try editor(of: original, encoding: encoding)
    editor.set(Column(name), to: value, in: editor.table[1])
    try editor.save()
    return try Data(contentsOf: scratch["t.csv"])
  }

  @Test func leavesEveryOtherByte() throws {
    let text = "\u{FEFF}My haul\r\n\r\nid;title;sum\r\n\"a\"; x ;=1+1\r\n\"b\" ; y ;-\r\nTotal;;4"
    #expect(try edited(Data(text.utf8), setting: "title") == Data(text.replacing(" y ", with: " né ").utf8))
  }

  @Test(arguments: [
    ("id,title\na\nb,y", "id,title,split\na,,\nb,y,né"),
    ("id,title\r\na,=x\r\nid,title\r\nb,@y\r\n", "id,title,split\r\na,=x,\r\nid,title,split\r\nb,@y,né\r\n"),
    ("id, title\na, x\nb, y\n", "id, title, split\na, x, \nb, y, né\n"),
    ("\"id\"\n\"a\"\n\"b\"\n", "\"id\",\"split\"\n\"a\",\"\"\n\"b\",\"né\"\n"),
  ])
  func addsAColumnInTheFilesOwnStyle(before: String, after: String) throws {
    #expect(try edited(Data(before.utf8), setting: "split") == Data(after.utf8))
  }

  @Test func addsRows() throws {
    var editor = try editor(of: Data("id;title\r\na;x".utf8))
    editor.append(row: [(Column("id"), "b"), (Column("price"), "13,50")])
    try editor.save()
    #expect(try scratch.text(of: "t.csv") == "id;title;price\r\na;x;\r\nb;;13,50\r\n")
  }

  @Test(
    arguments: [("cp1251", [0xCF, 0xEB, 0xE0]), ("macintosh", [0x48, 0x8F, 0x9D])] as [(String, [UInt8])])
  func keepsTheFilesEncoding(encoding: String, word: [UInt8]) throws {
    let opening = Data("id,title\na,".utf8) + word + Data("\nb,".utf8) + word
    let result = try edited(opening, setting: "id", to: "c", encoding: encoding)
    #expect(result == Data(opening.map { $0 == UInt8(ascii: "b") ? UInt8(ascii: "c") : $0 }))
  }

  @Test func refusesWhatTheEncodingCannotHold() throws {
    let original = Data("id,title\na,".utf8) + [0xE9] + Data("\nb,y".utf8)
    #expect { try edited(original, setting: "title", to: "Łódź", encoding: "windows-1252") } throws: {
      "\($0)".contains("CSV UTF-8")
    }
    #expect(try Data(contentsOf: scratch["t.csv"]) == original)
  }

  @Test func refusesAChangeThatWouldLoseARow() throws {
    #expect { try edited(Data("id,price\na,1\nb,2".utf8), setting: "id", to: "Total") } throws: {
      "\($0)".contains("would not read back")
    }
  }

  @Test func neverOverwritesAnotherProgramsChange() throws {
    var editor = try editor(of: Data("id\na\n".utf8))
    editor.set(Column("title"), to: "x", in: editor.table[0])
    try scratch.write("id\na\nb\n", to: "t.csv")
    #expect { try editor.save() } throws: { "\($0)".contains("another program") }
    #expect(try scratch.text(of: "t.csv") == "id\na\nb\n")
  }

  @Test func goesOnAfterASave() throws {
    var editor = try editor(of: Data("id\na\nb\n".utf8))
    for columnIndex in 0..<2 {
      editor.set(Column("title"), to: "t\(columnIndex)", in: editor.table[columnIndex])
      editor = try editor.save()
    }
    #expect(try scratch.text(of: "t.csv") == "id,title\na,t0\nb,t1\n")
  }

  @Test(
    arguments: [",", ";", "\t"],
    [String.Encoding.utf8, .utf16, .utf16BigEndian, .utf32, .windowsCP1252])
  func anEditChangesOnlyItsOwnBytes(separator: String, encoding: String.Encoding) throws {
    let written = [
      "x", "", " é ", "=1+1", "'=2", "-", "\"a,;\t\"\"b\r\nc\"", "32\" waist", "\"1,5\"", "1.250", "’",
    ]
    var random = TestRandom(seed: UInt64(encoding.rawValue) + UInt64(separator.utf8.reduce(0, +)))
    for _ in 0..<20 {
      let lineEnd = random.pick(["\n", "\r\n", "\r"])
      var rows =
        [["id", "title", "price"]] + (0..<6).map { ["é\($0)", random.pick(written), random.pick(written)] }
      func file() throws -> Data {
        try #require(rows.map { $0.joined(separator: separator) + lineEnd }.joined().data(using: encoding))
      }
      let row = Int.random(in: 0..<6, using: &random)
      let column = random.pick([1, 2])
      rows[row + 1][column] = "old"
      var editor = try editor(
        of: file(), encoding: [.utf16BigEndian: "utf-16be", .windowsCP1252: "cp1252"][encoding])
      let (value, spelling) = random.pick([("né", "né"), ("", ""), ("=x", "'=x"), ("a,\"b", "\"a,\"\"b\"")])
      editor.set(Table.someColumns[column], to: value, in: editor.table[row])
      try editor.save()
      rows[row + 1][column] = spelling
      #expect(try Data(contentsOf: scratch["t.csv"]) == file())
    }
  }
}
