import Foundation
import Tables
import TestSupport
import Testing

@Suite struct TableEditorTests {
  private func edited(_ original: Data, setting column: Column) throws -> Data {
    let scratch = try Scratch()
    var editor = try TableEditor(at: scratch.write(original, to: "t.csv"), columns: Table.someColumns)
    editor.set(column, to: "né", in: editor.table[1])
    try editor.save()
    return try Data(contentsOf: scratch["t.csv"])
  }

  @Test func leavesOtherRowsAsTheyWere() throws {
    let text = "My haul\r\n\r\nid;title;sum\r\n\"a\"; x ;=1+1\r\nb;y;2\r\nTotal;;4"
    #expect(
      try edited(Data(text.utf8), setting: Column("title")) == Data(text.replacing(";y;", with: ";né;").utf8))
  }

  @Test func addsAColumnToEveryRow() throws {
    let result = try edited(Data("id,title\na\nb,y".utf8), setting: Column("split"))
    #expect(result == Data("id,title,split\na,,\nb,y,né".utf8))
  }

  @Test func marksAFileThatWasNotUTF8() throws {
    let result = try edited(
      try #require("id,title\né,x\nb,y\n".data(using: .utf16)), setting: Column("title"))
    #expect(result == Data("\u{FEFF}id,title\né,x\nb,né\n".utf8))
  }
}
