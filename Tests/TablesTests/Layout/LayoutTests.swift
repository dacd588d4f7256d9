import Tables
import Testing

@Suite struct LayoutTests {
  @Test(arguments: [
    "Total,,19", "Subtotal,,19", "Sub-total:,,19", ",AVERAGE,$9.50", "Avg. price,,9.5",
    "Grand Total,2 items,19",
    "Patagonia Total,,12", "Total (March),,19", "Median,-,9", "Max,,12", "Total,,", "Summe,EUR,19",
    "Average,#DIV/0!,3",
  ])
  func aSummaryRowIsLeftOutWhereverItStands(row: String) throws {
    let table = try Table("id,title,price\na,Tee,12\n\(row)\nb,Top,7\n")
    #expect(table.map { $0[0] } == ["a", "b"])
    #expect(table.warnings == ["t.csv, row 3: a totals row was left out."])
  }

  @Test(arguments: [
    "7,Total,19", "total,Tee,19", ",Nike Air Max,45", ",Nike Total 90,45", "total.jpg,,3", "max,501,3",
    "sum-1,,3",
    "Average Joe,501,3", ",Mean Girls pink tee,15", ",Total Girl jeans,12", ",Sum 41,20", "Total Girl,4,",
  ])
  func dataWithSuchAWordStays(row: String) throws {
    #expect(try Table("id,title,price\na,Tee,12\n\(row)\n").count == 2)
  }

  @Test(arguments: [
    (
      "id,title,price\na,\"Boho dress,12\nb,Top,7\nc,Waist 32\",9\nd,Hat,3\n",
      "row 2: a quoted cell runs over"
    ),
    ("title,price\n\"Boho dress,12\nWaist 32\",9\n", "row 2: a quoted cell runs over"),
    ("id;price;title\na;12;\"Boho\nb;9;Waist 32\"\n", "row 2: a quoted cell runs over"),
    ("id,title,price\na,Tee,12\nb,7\nc,Top,3\n", "row 3: the row has 2 cells"),
    ("id,price,date\na,12,\nb,1", "row 3: the row has 2 cells"),
  ])
  func refusesAShapeThatShiftsOrSwallowsCells(text: String, cause: String) {
    #expect(Table.refusal(of: text.utf8).contains(cause))
  }

  @Test(arguments: [
    ("id,,price\na,sold,12\n", "row 2: a cell in a column without a header"),
    ("z,Cap,4\nid,title,price\na,Tee,12\n", "row 1: a row above the header"),
  ])
  func warnsOfAShapeThatLosesCells(text: String, warning: String) throws {
    #expect(try Table(text).warnings.first?.contains(warning) == true)
  }

  @Test(arguments: [
    "id,title\na,\"GAP\n60% cotton, 40% polyester\"\n", "id,title,price\na,\"GAP\nWash, dry, iron\nM\",3\n",
    ",id,price\n0,a,3\n", "Sales, March\nid,title,price,date\na,Tee,12,\n",
    "id,title,price\na,\"Alder, Inc.\nSalem, OR\",3\nb\n",
  ])
  func anOrdinaryShapeGetsNoWarning(text: String) throws {
    let table = try Table(text)
    try table.checkShape()
    #expect(table.warnings == [])
  }

  @Test func inAMostlyEmptyRowTheWordMayFollowItsFigure() throws {
    #expect(try Table("price,title,date,size,id\n12,Tee,2026-03-01,M,a\n12,,,,Totals:\n").count == 1)
  }

  @Test func unwrapsTextThatAnExportProtected() throws {
    #expect(try Table("id,title\n=\"007\",\"=\"\"-\"\"\"\n")[0].cells == ["007", "-"])
  }
}
