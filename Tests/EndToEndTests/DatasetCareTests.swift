import Foundation
import TestSupport
import Testing

@Suite struct DatasetCareTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  @Test func aFolderAndASheetBecomeACheckedDataset() throws {
    try scratch.write(
      Data(contentsOf: Repository.file("datasets/odd-images/plain.jpg")), to: "photos/IMG_1.JPG")
    try scratch.write("Photo;Brand\r\nimg_1;Patagonai\r\n", to: "sheet.csv")
    #expect(try scratch.tagbench("dataset", "init", "photos", "--labels", "sheet.csv").status == 0)
    #expect(try scratch.tagbench("dataset", "init", "photos").errors.contains("already exists"))
    #expect(try scratch.tagbench("dataset", "check", "photos").output.contains("Did you mean \"Patagonia\"?"))

    try scratch.write("id,brand\nIMG_1.JPG,Patagonia\n", to: "fixes.csv")
    try scratch.tagbench("dataset", "correct", "photos", "fixes.csv", "--dry-run")
    #expect(try scratch.text(of: "photos/labels.csv").contains("Patagonai"))
    #expect(
      try scratch.tagbench("dataset", "correct", "photos", "fixes.csv").output.contains("Changed 1 cell"))
    #expect(try scratch.tagbench("dataset", "split", "photos").output.contains("Assigned 1 sample"))
    #expect(try scratch.tagbench("dataset", "check", "photos").status == 0)
    #expect(try scratch.tagbench("dataset", "check", "photos", "--strict").status == 2)

    try scratch.write("", to: "photos/IMG_1.JPG")
    #expect(try scratch.tagbench("dataset", "check", "photos").status == 2)
  }

  @Test func importNeverReplacesAFileUnasked() throws {
    let export = Repository.file("Tests/DatasetsTests/Fixtures/synthetic-poshmark.csv").path
    let command = "tagbench comps import '\(export)' --date-order month-first --out comps.csv"
    let first = try scratch.shell(command)
    #expect(first.output.contains("skipped 2: part of a bundle"))
    #expect(first.output.contains("2 comps (2 sold, 0 active)"))
    #expect(try scratch.shell("! \(command)").status == 0)
    #expect(try scratch.shell("\(command) --force").status == 0)
    #expect(scratch.holds("comps.csv.bak"))
  }

  @Test func initByGarmentGivesARowForEachSubfolder() throws {
    for path in ["a/1.jpg", "a/2.jpg", "b/1.jpg", "b/2.jpg"] { try scratch.write("", to: "photos/\(path)") }
    #expect(try scratch.tagbench("dataset", "init", "photos").output.contains("--by-garment"))
    let again = try scratch.tagbench("dataset", "init", "photos", "--by-garment", "--force")
    #expect(again.output.contains("labels.csv: 2 garments"))
  }

  @Test func aResultThatCannotBeWrittenIsAFailure() throws {
    let finished = try scratch.run(["sh", "-c", "\"$0\" config > /dev/full", Scratch.binary.path])
    #expect(finished.status == 4)
    #expect(finished.errors.contains("standard output: cannot be written"))
  }

  @Test func aRepeatedKeyInAConfigIsRefused() throws {
    try scratch.write(#"{"bands": {"high": 85, "high": 90}}"#, to: "config.json")
    #expect(try scratch.tagbench("config", "--config", "config.json").status == 2)
  }
}
