import Datasets
import Foundation
import TestSupport
import Testing

@Suite struct DatasetWarningTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    let file = try scratch.write("id\na\n", to: "labels.csv")
    try FileManager.default.setAttributes(
      [.modificationDate: Date(timeIntervalSince1970: 0)], ofItemAtPath: file.path)
  }

  @Test func aSecondLabelsFileIsNamed() throws {
    #expect(try Dataset(at: scratch.url).warnings == [])
    try scratch.write("id\nb\n", to: "labels.xlsx")
    #expect { try Dataset(at: scratch.url) } throws: { "\($0)".contains("labels.csv and labels.xlsx") }
    #expect(
      try Dataset(at: scratch["labels.csv"]).warnings.first?.contains("labels.xlsx beside it is newer")
        == true)
    #expect(try Dataset(at: scratch["labels.xlsx"]).warnings == [])
  }

  @Test func compsBesideANamedFileAreNamed() throws {
    try scratch.write("price\n4\n", to: "comps.csv")
    let named = try Dataset(at: scratch["labels.csv"])
    #expect(
      named.location.unreadNeighbours(namesComps: false, namesCatalog: false).first?.contains("pass --comps")
        == true)
    #expect(named.location.unreadNeighbours(namesComps: true, namesCatalog: false) == [])
    #expect(
      try Dataset(at: scratch.url).location.unreadNeighbours(namesComps: false, namesCatalog: false) == [])
  }

  @Test(arguments: [
    ("Gap,10-Dec", 1), ("Gap,Oct-12", 1), ("Gap,2026-10-12", 1), ("Gap,10/12/2026", 1), ("Gap,46307", 1),
    ("0,M", 1),
    ("Gap,0", 0), ("Gap,8/10/12", 0), ("Gap,10-12", 0), ("Gap,12 months", 0), ("Gap,32x34", 0),
  ])
  func aLabelThatASpreadsheetMadeIsRefused(labels: String, errors: Int) throws {
    var count = 0
    _ = try reading("id,brand,size\na,\(labels)\n") {
      try Dataset(at: $0, options: TableOptions()) { _ in count += 1 }
    }
    #expect(count == errors)
  }

  @Test(arguments: [("splt", "split"), ("Gruop", "group"), ("sizze", "size"), ("listng id", "listing_id")])
  func aSlipInAHeaderIsRefused(header: String, meant: String) {
    let message = refusal(of: "id,brand,\(header)\na,Gap,x\n") { try Dataset(at: $0) }
    #expect(message.contains("looks like a slip for \"\(meant)\""))
  }

  @Test(arguments: ["site", "coat", "rice", "splt ignore", "split,splt"])
  func anotherWordIsNoSlip(header: String) throws {
    let dataset = try reading("id,brand,\(header)\na,Gap,test\n") { try Dataset(at: $0) }
    #expect(dataset.samples.map(\.id) == ["a"])
  }

  @Test func aSlipInPredictionsIsRefused() throws {
    let dataset = try Dataset(at: scratch.url)
    let message = refusal(of: "id,score,eligible_for_hihg\na,90,false\n") {
      try Predictions(at: $0, dataset: dataset)
    }
    #expect(message.contains("a slip for \"eligible_for_high\""))
  }

  @Test func anImportTellsWhichRowSettledItsDates() throws {
    let rows = (1...40).map { "Gap,\($0),03/04/2026\n" }.joined() + "Gap,9,13/04/2026\n"
    let imported = try reading("brand,price,sold date\n" + rows) { try CompsImport(files: [$0]) }
    #expect(imported.warnings.contains { $0.contains("row 42 has the day first") })
  }

  @Test func predictionsFollowTheSameRules() throws {
    let dataset = try Dataset(at: scratch.write("id\na\nb\n", to: "labels.csv"))
    let predictions = try reading("id,score,price_mid\na,n/a,-\nb,80,5\n") {
      try Predictions(at: $0, dataset: dataset)
    }
    #expect(predictions.warnings.count == 2)
    let mixed = refusal(of: "id;price_mid\na;$1,250\nb;$12,50\n") {
      try Predictions(at: $0, dataset: dataset)
    }
    #expect(mixed.contains("but row 3"))
  }
}
