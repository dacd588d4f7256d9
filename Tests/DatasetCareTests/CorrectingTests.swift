import DatasetCare
import TestSupport
import Testing

@Suite struct CorrectingTests {
  static let labels = "id,Brand,price,shelf\na,Gap,oops,3\nb,Nike,5,4\n"

  let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write(Self.labels, to: "labels.csv")
  }

  private func correct(_ text: String) throws -> String {
    try Correcting(dataset: scratch.url, corrections: scratch.write(text, to: "c.csv"), options: .init())
      .save()
    return try scratch.text(of: "labels.csv")
  }

  @Test func changesOnlyTheCellsThatAreFilled() throws {
    #expect(try correct("id,brand,price\na,,$12") == Self.labels.replacing("oops", with: "12.00"))
  }

  @Test func takesTheAppsColumnsAndCanBeRepeated() throws {
    let corrections = "id,correctedBrand,correctedItemName,correctedSize,notes\nb,Alder,Trail Vest,M,faded"
    let expected =
      "id,Brand,price,shelf,size,item_name,notes\na,Gap,oops,3,,,\nb,Alder,5,4,M,Trail Vest,faded\n"
    #expect(try correct(corrections) == expected)
    #expect(try correct(corrections) == expected)
  }

  @Test(arguments: [
    ("1.250;2.400;12,50", "13,50"), ("$1,250;$30;$12,50", "$13.50"), ("4;5;6", "13,50"),
  ])
  func writesAPriceAsItsColumnDoes(prices: String, written: String) throws {
    let cells = prices.split(separator: ";")
    let opening = "id;price\na;\(cells[0])\nb;\(cells[1])\nc;"
    try scratch.write(opening + cells[2], to: "labels.csv")
    #expect(try correct("id,price\nc,13.50") == opening + written)
  }

  @Test func aNewPriceNeverDecidesHowOthersAreRead() throws {
    try scratch.write("id;price\na;1.250\nb;7\n", to: "labels.csv")
    #expect { try correct("id,price\nb,13.50") } throws: { "\($0)".contains("--decimal-mark") }
  }

  @Test func aNewPriceKeepsItsCurrency() throws {
    try scratch.write("id,price,currency\na,5,EUR\n", to: "labels.csv")
    #expect(try correct("id,price\na,$6") == "id,price,currency\na,6.00,USD\n")
  }

  @Test func aCorrectedLabelIsNoLongerAnAcceptedOne() throws {
    try scratch.write(
      "id,brand,size,accepted\na,Gap,M,brand|size\nb,Gap,M,brand\nc,Gap,M,\n", to: "labels.csv")
    let expected = "id,brand,size,accepted\na,Lee,M,size\nb,Lee,M,none\nc,Lee,M,\n"
    #expect(try correct("id,brand\na,Lee\nb,Lee\nc,Lee") == expected)
  }

  @Test func takesTheNewestOfTheAppsChangesToEachField() throws {
    let log = """
      id,scan_id,user_id,field_name,original_value,corrected_value,created_at
      c1,b,u,brand,Nike,Jordan,2026-03-02 09:00:00+00
      c2,b,u,brand,Nike,Hurley,2026-03-02 10:30:00+02
      c3,a,u,size,S,M,2026-03-01T08:00:00Z
      c4,a,u,colour,red,blue,2026-03-01T08:00:00Z
      """
    #expect(try correct(log) == "id,Brand,price,shelf,size\na,Gap,oops,3,M\nb,Jordan,5,4,\n")
  }

  @Test(arguments: [
    "label_brand,brand_correct", "score,x", "confidence_level,x", "predicted_size,x", "price_mid,x",
  ])
  func refusesThePipelinesAnswers(columns: String) throws {
    #expect { try correct("id,brand,\(columns)\na,Lee,1,1") } throws: {
      "\($0)".contains("pipeline's answers")
    }
    #expect(try scratch.text(of: "labels.csv") == Self.labels)
  }

  @Test func besideAnswersTakesOnlyWhatIsMarkedAsCorrected() throws {
    #expect(
      try correct("id,brand,size,score,corrected_brand\na,Lee,M,80,Alder")
        == Self.labels.replacing("Gap", with: "Alder"))
  }

  @Test func findsAPathThatTheReportShortened() throws {
    try scratch.write("image,brand\n/me/a/1.jpg,\n/me/b/1.jpg,\n", to: "labels.csv")
    #expect(try correct("id,brand\n…/b/1.jpg,Gap") == "image,brand\n/me/a/1.jpg,\n/me/b/1.jpg,Gap\n")
  }

  @Test(arguments: [
    ("z,Alder,", "is unknown"), ("a,Birch,", "duplicate"), ("b,,only a note", "corrects nothing"),
  ])
  func oneBadRowChangesNothing(row: String, cause: String) throws {
    #expect { try correct("id,brand,notes\na,Alder,\n\(row)") } throws: {
      "\($0)".contains("row 3") && "\($0)".contains(cause)
    }
    #expect(try scratch.text(of: "labels.csv") == Self.labels)
  }
}
