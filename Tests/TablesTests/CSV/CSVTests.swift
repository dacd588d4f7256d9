import Basics
import Tables
import TestSupport
import Testing

@Suite struct CSVTests {
  static let pieces = [
    "a", "é", "👗", "1", "-", "+", "=", "@", "'", "\"", ",", ";", "\t", " ", "\n", "\r", "\r\n", ".", "\u{A0}",
    "\u{1B}",
  ]

  @Test(arguments: [
    ("=1+1", "'=1+1"), ("@SUM(A1)", "'@SUM(A1)"), ("-2+3", "'-2+3"), ("+cmd", "'+cmd"), (" =1", "\"' =1\""),
    ("'=1", "''=1"), ("-0.25", "-0.25"), ("-1e-05", "-1e-05"), ("+3", "+3"), ("'47", "'47"),
    ("a;=1", "\"a;=1\""),
  ])
  func guardsFormulasButNotNumbers(cell: String, written: String) {
    #expect(CSV.text(header: ["id"], rows: [[cell]]) == "id\n\(written)\n")
  }

  @Test(arguments: 1...5 as ClosedRange<UInt64>)
  func readsBackWhatItWrites(seed: UInt64) throws {
    var random = TestRandom(seed: seed)
    let rows = (0..<200).map { number in
      ["r\(number)"]
        + (0..<3).map { _ in
          (0..<random.pick([0, 1, 2, 3, 8])).map { _ in random.pick(Self.pieces) }.joined()
        }
    }
    let scratch = try Scratch()
    try CSVWriter.write(header: Table.someColumns.map(\.name), rows: rows, to: scratch["t.csv"])
    let table = try Table(at: scratch["t.csv"], columns: Table.someColumns)
    #expect(table.map { $0.cells.map { Array($0.utf8) } } == rows.map { $0.map { Array($0.utf8) } })
  }

  @Test func anyBytesGiveRowsInOrderOrAnInputError() {
    var random = TestRandom(seed: 6)
    let alphabet = Array("id,,;\t\"\"\n\r '=".utf8) + [0, 0xC3, 0xA9, 0xFF, 0xFE]
    for _ in 0..<2000 {
      do {
        let numbers = try Table((0..<random.pick([1, 5, 30])).map { _ in random.pick(alphabet) }).map(
          \.number)
        #expect(numbers == Set(numbers).sorted())
      } catch {
        #expect(error is InputError)
      }
    }
  }
}
