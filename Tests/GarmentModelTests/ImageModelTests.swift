import Foundation
import Imaging
import TagPipeline
import TestSupport
import Testing

@testable import GarmentModel

@Suite(
  .enabled(if: InstalledModels.image != nil, "run scripts/setup-garment-model, as scripts/test does"),
  .serialized)
struct ImageModelTests {
  private static let fixtures = Repository.file("Tests/GarmentModelTests/Fixtures")

  private func photo(of name: String) throws -> Data {
    try Data(contentsOf: Self.fixtures.appending(path: "\(name).jpg"))
  }

  @Test func bothTowersAgreeWithThePublishersCode() throws {
    let json = try Data(contentsOf: Self.fixtures.appending(path: "publisher.json"))
    let expected = try JSONDecoder().decode([String: [Float]].self, from: json).mapValues { Embedding($0) }
    let photo = try ImageTower(ModelFolder()).embedding(of: photo(of: "dress"))
    #expect(try photo.cosine(with: #require(expected["photo"])) > 0.999)
    let brand = try TextTower(ModelFolder()).embedding(
      ofBrand: "Fjällräven & Levi's 501")
    #expect(try brand.cosine(with: #require(expected["brand"])) > 0.999)
  }

  @Test func weightsBehindLinksLoad() throws {
    let installed = try ModelFolder()
    let links = try Scratch()
    for file in [installed.weights, installed.tokenizer] {
      try FileManager.default.createSymbolicLink(at: links[file.lastPathComponent], withDestinationURL: file)
    }
    let embedding = try TextTower(ModelFolder(links.url)).embedding(ofBrand: "Nike")
    #expect(try embedding.cosine(with: #require(ImageModel.builtInBrands()["Nike"])) > 0.99999)
  }

  @Test func tellsAWholeGarmentsFamilyWhateverItSawBefore() throws {
    let model = try ImageModel()
    let first = try model.look(at: photo(of: "dress")).embedding
    for (name, family) in [("shoes", "shoes"), ("pants", "trousers"), ("t-shirt", "top"), ("dress", "dress")]
    {
      let view = try model.look(at: photo(of: name)).view
      #expect(view.probabilities.max { $0.value < $1.value }?.key == family)
      #expect(abs(view.probabilities.values.reduce(0, +) - 1) < 1e-9)
      #expect(view.wholeView > 0.5)
    }
    #expect(try model.look(at: photo(of: "dress")).embedding == first)
  }

  @Test func neitherATagNorABlankOfAnyShapeShowsAGarment() throws {
    let model = try ImageModel()
    let blanks = try [(1, 1), (3000, 2)].map { width, height in
      try Bitmap(
        width: width, height: height, channels: 1, pixels: .init(repeating: 0, count: width * height)
      ).png()
    }
    for picture in try blanks + [Data(contentsOf: Repository.file("datasets/odd-images/plain.jpg"))] {
      #expect(try !model.look(at: picture).view.showsGarment)
    }
  }

  @Test func everyNameOfTheBuiltInCatalogComesEmbedded() {
    #expect(Set(ImageModel.builtInBrands().keys) == Set(Catalog.builtIn.entries.map(\.brand)))
  }

  @Test func theCommittedNamesAreWhatTheTowerGives() throws {
    let tower = try TextTower(ModelFolder())
    let brands = ImageModel.builtInBrands()
    for name in ["Nike", "Hermès", "Zoo York"] {
      #expect(try tower.embedding(ofBrand: name).cosine(with: #require(brands[name])) > 0.99999)
    }
    let overlong = try tower.embedding(ofBrand: String(repeating: "word ", count: 500))
    #expect(abs(overlong.cosine(with: overlong) - 1) < 1e-4)
  }
}
