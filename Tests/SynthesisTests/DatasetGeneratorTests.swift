import Basics
import Datasets
import Foundation
import Imaging
import TagPipeline
import TestSupport
import Testing

@testable import Synthesis

struct DatasetGeneratorTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  @discardableResult
  private func generate(_ recipe: Recipe, in folder: String, replacing: Bool = false, jobs: Int = 1) throws
    -> [String: Data]
  {
    let generator = DatasetGenerator(recipe)
    let claimed = try DatasetFolder(claiming: scratch[folder], for: recipe, replacing: replacing)
    try generator.writeShots(to: claimed, jobs: jobs) {}
    try generator.writeTables(to: claimed)
    let paths = try FileManager.default.subpathsOfDirectory(atPath: scratch[folder].path).filter {
      $0 != "images" && !$0.hasPrefix(".")
    }
    return try Dictionary(
      uniqueKeysWithValues: paths.map { ($0, try Data(contentsOf: scratch["\(folder)/\($0)"])) })
  }

  @Test func aSeedGivesTheSameBytesWhateverTheJobCount() throws {
    let alone = try generate(Recipe(samples: 3, seed: 7, comps: 20), in: "alone")
    #expect(try generate(Recipe(samples: 3, seed: 7, comps: 20), in: "shared", jobs: 3) == alone)
    let other = try generate(Recipe(samples: 1, seed: 8, comps: 20), in: "other")
    for file in ["images/syn-000001a.jpg", "comps.csv"] {
      #expect(other[file] != nil)
      #expect(other[file] != alone[file])
    }

    let dataset = try Dataset(at: scratch["alone"], options: TableOptions())
    #expect(dataset.samples.count == 3)
    for sample in dataset.samples {
      let photo = try Photo(decoding: Data(contentsOf: #require(sample.photos.first).url), longSide: 640)
      #expect(photo.fullWidth > 100)
    }
  }

  @Test func aLargerCountOnlyAddsRows() throws {
    try generate(Recipe(samples: 20, seed: 1, comps: 0, form: .transcript), in: "small")
    try generate(Recipe(samples: 50, seed: 1, comps: 0, form: .transcript), in: "large")
    #expect(try scratch.text(of: "large/labels.csv").hasPrefix(scratch.text(of: "small/labels.csv")))
    #expect(!scratch.holds("small/comps.csv"))
  }

  @Test func addedGarmentsHaveFourPhotosAndLeaveTheOtherSamplesAlone() throws {
    let plain = try generate(Recipe(samples: 1, seed: 3, comps: 0), in: "plain")
    let more = try generate(Recipe(samples: 1, garments: 1, seed: 3, comps: 0), in: "more")
    #expect(more["images/syn-000001a.jpg"] == plain["images/syn-000001a.jpg"])
    #expect(try scratch.text(of: "more/labels.csv").hasPrefix(scratch.text(of: "plain/labels.csv")))
    let photos = (1...4).map { "images/syn-g00001-\($0).jpg" }
    #expect(try scratch.text(of: "more/labels.csv").contains(photos.joined(separator: "|")))
    #expect(Set(photos.compactMap { more[$0] }).count == 4)
  }

  @Test func observationsCoverEverySampleAndStayInTheFrame() throws {
    struct Line: Decodable {
      struct Text: Decodable { var box: [Double] }
      var id: String
      var synthetic: Bool
      var lines: [Text]
    }
    let recipe = Recipe(samples: 200, seed: 1, comps: 0, form: .observation)
    let files = try generate(recipe, in: "set")
    #expect(try generate(recipe, in: "again") == files)
    let lines = try #require(files["observations.jsonl"]).split(separator: UInt8(ascii: "\n")).map {
      try JSONDecoder().decode(Line.self, from: $0)
    }
    let photoCounts = Dictionary(grouping: lines, by: \.id).mapValues(\.count)
    #expect(photoCounts.count == 200)
    #expect(Set(photoCounts.values) == [1, 4])
    #expect(lines.allSatisfy { $0.synthetic })
    let edges = lines.flatMap(\.lines).map(\.box).flatMap { [$0[0], $0[1], $0[0] + $0[2], $0[1] + $0[3]] }
    #expect(edges.allSatisfy { (0...1).contains($0) })
  }

  @Test func aUsersOwnObservationsAreNeverLost() throws {
    let transcripts = Recipe(samples: 1, seed: 1, comps: 0, form: .transcript)
    try generate(transcripts, in: "set")
    try scratch.write("mine", to: "set/observations.jsonl")
    try generate(transcripts, in: "set", replacing: true)
    #expect(try scratch.text(of: "set/observations.jsonl") == "mine")
    try generate(Recipe(samples: 1, seed: 1, form: .observation), in: "set", replacing: true)
    #expect(try scratch.text(of: "set/observations.jsonl.bak") == "mine")
  }

  @Test func everyTableReadsBackCleanlyAndIsMarkedSynthetic() throws {
    try generate(Recipe(samples: 300, seed: 1, comps: 500, brands: 40, form: .transcript), in: "set")
    let dataset = try Dataset(at: scratch["set"], options: TableOptions())
    #expect(dataset.samples.count == 300)
    #expect(dataset.isSynthetic)
    #expect(dataset.warnings == [])
    let groups = Dictionary(grouping: dataset.samples, by: \.group).values
    #expect(groups.contains { $0.count > 1 })
    #expect(groups.allSatisfy { Set($0.map(\.split)).count == 1 })
    #expect(Set(dataset.samples.map(\.split)) == ["calibration", "test"])

    let comps = try CompsFile.read(#require(dataset.location.compsFile))
    #expect(comps.comps.count == 500)
    #expect(comps.isSynthetic)
    #expect(comps.comps.allSatisfy { $0.date != nil })
    let catalog = try CatalogFile.read(#require(dataset.location.catalogFile), options: TableOptions()) {
      Issue.record("\($0)")
    }
    #expect(catalog.count == 40)
  }

  @Test func aGeneratedDatasetIsReplacedOnlyWhenAsked() throws {
    let first = try generate(Recipe(samples: 1, seed: 1, comps: 5, brands: 1), in: "set")
    let second = Recipe(samples: 2, seed: 2, comps: 0, form: .transcript)
    #expect(throws: InputError.self) { try generate(second, in: "set") }
    #expect(try Data(contentsOf: scratch["set/labels.csv"]) == first["labels.csv"])

    try scratch.write("mine", to: "set/images/own.jpg")
    #expect(
      try generate(second, in: "set", replacing: true).keys.sorted() == [
        "README.md", "images/own.jpg", "labels.csv",
      ])
  }

  @Test(arguments: ["real", "real/labels.csv"]) func otherFilesAreNeverReplaced(out: String) throws {
    try scratch.write("image,brand\n", to: "real/labels.csv")
    #expect(throws: InputError.self) { try generate(Recipe(samples: 1, seed: 1), in: out, replacing: true) }
    #expect(try scratch.text(of: "real/labels.csv") == "image,brand\n")
  }
}
