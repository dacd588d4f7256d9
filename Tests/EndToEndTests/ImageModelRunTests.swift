import Foundation
import TestSupport
import Testing

@Suite(.serialized) struct ImageModelRunTests {
  private let scratch: Scratch
  private let tag = Repository.file("datasets/odd-images/plain.jpg").path

  init() throws { scratch = try Scratch() }

  private func manifest() throws -> [String: Any] {
    try #require(
      JSONSerialization.jsonObject(with: Data(contentsOf: scratch["run/run.json"])) as? [String: Any])
  }

  @Test func withoutTheModelTheFlagNamesTheCommandThatInstallsIt() throws {
    try scratch.write("id,text\na,NIKE\n", to: "labels.csv")
    let finished = try scratch.tagbench("run", ".", "--garment-model", "siglip2", "--out", "run")
    #expect(finished.status == 2)
    #expect(finished.errors.contains("setup-garment-model"))
  }

  @Test func withNothingInstalledTesseractReadsAndOneLineSaysHowToGetMore() throws {
    try scratch.write("id,image\na,\(tag)\n", to: "labels.csv")
    let lines = try scratch.tagbench("run", ".", "--out", "run").errors.split(separator: "\n")
    let notice = try #require(lines.first { $0.hasPrefix("Using the tesseract engine and no image model.") })
    #expect(notice.contains("setup-neural") && notice.contains("setup-garment-model"))
    #expect(try manifest()["engine"] as? String == "tesseract")
  }

  @Test(.enabled(if: InstalledModels.both != nil)) func typedTextNeedsNoModel() throws {
    try scratch.write("id,text,garment\na,NIKE,jacket\n", to: "labels.csv")
    let finished = try scratch.tagbench(
      "run", ".", "--out", "run", environment: #require(InstalledModels.both))
    #expect(!finished.errors.contains("Using"))
    #expect(try manifest()["garmentModel"] == nil)
  }

  @Test(.enabled(if: InstalledModels.both != nil)) func theInstalledModelsAreTheDefault() throws {
    struct Record: Decodable {
      struct Photo: Decodable { var brandSimilarities: [String: Double] }
      var garment: String?
      var signals: [String: Double]
      var photos: [Photo]
    }
    func run(_ flags: String...) throws -> (errors: String, records: [Record]) {
      let command =
        [Scratch.binary.path, "run", "labels.csv", "--out", "run", "--force", "--jobs", "1"] + flags
      let finished = try scratch.run(command, environment: #require(InstalledModels.both))
      try #require(finished.status == 0, "\(finished.errors)")
      let lines = try scratch.text(of: "run/records.jsonl").split(separator: "\n")
      return (finished.errors, try lines.map { try JSONDecoder().decode(Record.self, from: Data($0.utf8)) })
    }
    let dress = Repository.file("Tests/GarmentModelTests/Fixtures/dress.jpg").path
    try scratch.write("id,image,garment\na,\(tag),jacket\nb,\(tag)|\(dress),jacket\n", to: "labels.csv")
    let first = try run()
    #expect(first.errors.contains("Using the neural engine and the siglip2 image model.\n"))
    #expect(try manifest()["garmentModel"] as? String == "siglip2")
    // Where no photo shows a garment, the sheet's is all that is known.
    #expect(first.records.map(\.garment) == ["jacket", "dress"])
    #expect(try #require(first.records[0].signals["visual match"]) > 0.5)

    try scratch.write("brand,tier\nQuillon,3\n", to: "catalog.csv")
    let second = try run("--catalog-only", "catalog.csv")
    #expect(second.errors.contains("2 read earlier"))
    #expect(second.records[0].photos[0].brandSimilarities.keys.contains("Quillon"))
  }
}
