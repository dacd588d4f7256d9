import Foundation
import TagPipeline
import Testing

@Suite struct FusionTests {
  private static let pipeline = Pipeline()

  /// A photo that matches nine brands alike, and others as given.
  private func photo(_ text: String, _ cosines: [String: Double]) -> PhotoObservation {
    let lines = text.split(separator: "\n").enumerated().map {
      TagFixture.line(String($1), confidence: 0.95, y: 10 + 28 * Double($0))
    }
    var photo = PhotoObservation(transcript: Transcript(lines: lines))
    let others = ["Hanes", "Gildan", "Tultex", "Oneita", "Jerzees", "Anvil", "Soffe", "Alstyle", "Delta"]
    photo.brandSimilarities = Dictionary(others.map { ($0, 0.07) } + cosines.map { ($0, $1) }) { $1 }
    photo.visualModel = .siglip2
    return photo
  }

  private func appraise(_ text: String, _ cosines: [String: Double]) -> Appraisal {
    Self.pipeline.scan([photo(text, cosines)]).appraisal
  }

  private func signal(_ name: String, of appraisal: Appraisal) -> Double? {
    appraisal.signals.first { $0.name == name }?.value
  }

  @Test func aLogoNamesItsBrandAndIsPriced() {
    let comps = (20..<32).map { Comp(brand: "Nike", price: Double($0)) }
    let appraisal = Pipeline(comps: comps).scan([photo("", ["Nike": 0.125])]).appraisal
    #expect(appraisal.tag.brand?.name == "Nike" && appraisal.state == .priced)
    #expect(signal("brand text", of: appraisal) == 0 && signal("visual match", of: appraisal) == 1)
  }

  @Test func aHighCosineThatAnotherBrandSharesNamesNothing() {
    #expect(appraise("M", ["Nike": 0.125, "Puma": 0.122]).tag.brand == nil)
  }

  @Test(arguments: [("QLO", "Uniqlo"), ("NIXE", "Nike")])
  func thePictureCompletesAFragmentAndMendsALetter(text: String, brand: String) {
    #expect(appraise(text, [:]).tag.isBrandListed != true)
    let tag = appraise(text, [brand: 0.11]).tag
    #expect(tag.brand?.name == brand && tag.sourceLines[.brand] == [0])
  }

  @Test func firmTextStandsAgainstThePictureButIsNotConfirmed() {
    let appraisal = appraise("PATAGONIA", ["Nike": 0.15, "Patagonia": 0.03])
    #expect(appraisal.tag.brand?.name == "Patagonia" && signal("visual match", of: appraisal) == 0)
  }

  @Test func thePictureCastsDoubtOnAnOrdinaryWord() {
    #expect(appraise("EXPRESS", ["Express": 0.09]).tag.brand?.name == "Express")
    #expect(appraise("EXPRESS", ["Express": 0.03]).tag.brand == nil)
  }

  @Test func aGuessThatThePictureMatchesBetterKeepsAListedNameOut() {
    let text = "QUILLON\n100% COTTON"
    #expect(Self.pipeline.namesToCompare(in: [photo(text, [:])]) == ["Quillon"])
    #expect(appraise(text, ["Filson": 0.12, "Quillon": 0.16]).tag.brand?.name == "Quillon")
  }

  @Test(arguments: ["FABRIC BY LORO PIANA", "LORO PIANA\nSUBTOTAL 90.00\nTAX 7.20"])
  func thePictureCannotBringBackANameThatTheTextExplainsAway(text: String) {
    #expect(appraise(text, ["Loro Piana": 0.16]).tag.brand == nil)
  }

  @Test(arguments: [(-0.02, 0.0), (0.15, 0), (0.225, 0.5), (0.3, 1), (0.9, 1)])
  func thePhonesCosineMapsBetweenItsEnds(cosine: Double, match: Double) throws {
    let json = Data(#"{"lines": [{"text": "PATAGONIA"}], "visualSimilarity": \#(cosine)}"#.utf8)
    let photo = try JSONDecoder().decode(ObservationLine.self, from: json).observation
    let found = try #require(signal("visual match", of: Self.pipeline.scan([photo]).appraisal))
    #expect(abs(found - match) < 1e-9)
  }

  @Test func aWordThatAnotherPhotoShowsWholeIsCropped() {
    let photos = ["QUILL\n100% COTTON\nMADE IN PERU", "QUILLON\nM"].map { photo($0, [:]) }
    #expect(Self.pipeline.scan(photos).appraisal.tag.brand?.name == "Quillon")
  }

  @Test(arguments: ["SMALL", "MALLARD 100% COTTON"])
  func aWordThatIsCroppedAtEitherEndIsNoName(whole: String) {
    let cropped = boxed("MALL", height: 30)
    #expect(Self.pipeline.scan([cropped]).appraisal.tag.brand?.name == "Mall")
    #expect(Self.pipeline.scan([cropped, photo(whole, [:])]).appraisal.tag.brand == nil)
  }

  @Test func aPrintIsNoNameWhereItLooksSmall() {
    let far = boxed("QUILLON", height: 30)
    #expect(Self.pipeline.scan([far]).appraisal.tag.brand?.name == "Quillon")
    #expect(Self.pipeline.scan([far, boxed("QUILLON", height: 200)]).appraisal.tag.brand == nil)
  }

  @Test func aNameThatTwoPhotosReadAlikeIsSurer() {
    let once = Self.pipeline.scan([boxed("QUILLON", height: 30)]).appraisal.tag
    let twice = Self.pipeline.scan([boxed("QUILLON", height: 30), boxed("Quillon", height: 50)]).appraisal.tag
    #expect(twice.textSignal > once.textSignal)
    #expect(twice.notes.first?.contains("is on another photo too") == true)
  }

  /// One line in the middle of a photo that is 1,000 pixels wide.
  private func boxed(_ text: String, height: Double) -> PhotoObservation {
    let line = TextLine(
      text: text, box: TextBox(center: TextBox.Point(x: 500, y: 600), width: 200, height: height))
    return PhotoObservation(
      transcript: Transcript(lines: [line], photoSize: PhotoSize(width: 1000, height: 1400)))
  }

  @Test func cosinesAndTypedTextSurviveTheLog() throws {
    var seen = photo("", ["Nike": 0.1])
    seen.transcript = Transcript(text: "M")
    let json = try ObservationLine(id: "a", observation: seen).json()
    #expect(try JSONDecoder().decode(ObservationLine.self, from: json).observation == seen)
  }

  @Test(arguments: [
    ("PATAGONIA", 75, 100), ("PATAGONIA\nRN 56323", 75, 75), ("PATAGONIA\nRN 51884", 100, 100),
  ])
  func onlyAnAbsentNumberCanBeNeutral(text: String, zero: Int, neutral: Int) throws {
    let json = Data(#"{"identification": {"absentNumber": "neutral"}}"#.utf8)
    let pipelines = try [
      Self.pipeline, Pipeline(config: JSONDecoder().decode(PipelineConfig.self, from: json)),
    ]
    let item = ItemContext(garmentScore: 1, visualScore: 1)
    #expect(pipelines.map { $0.appraise(Transcript(text: text), item: item).score } == [zero, neutral])
  }

  @Test(arguments: [("shoes", 0.8), ("dress", 0.4)])
  func aGarmentThatTheBrandNeverSellsCountsForLess(garment: String, expected: Double) {
    let pipeline = Pipeline(
      comps: (20..<60).map { Comp(brand: "Crocs", garment: "shoes", price: Double($0)) })
    let photo = PhotoObservation(transcript: Transcript(text: "CROCS"), garment: garment, garmentScore: 0.8)
    #expect(signal("garment type", of: pipeline.scan([photo]).appraisal) == expected)
  }

  @Test(arguments: [0, 5, 30]) func compsFetchedForEachScanGiveTheAnswerOfAllTheComps(count: Int) {
    let own = (0..<count).map { Comp(brand: "Patagonia", price: 40 + Double($0 % 5)) }
    let others = (0..<20).map { Comp(brand: "Nike", price: 20 + Double($0)) }
    let tag = Transcript(text: "PATAGONIA\nRN 51884")
    let whole = Pipeline(comps: own + others).appraise(tag)
    #expect(Self.pipeline.pricing(from: own, includesActive: false).appraise(tag) == whole)
    #expect(Pipeline(comps: own).appraise(tag) == whole)
  }

  @Test func aSearchThatFindsNothingForSaleIsAFullSellThrough() {
    let own = (0..<12).map { Comp(brand: "Patagonia", price: 40 + Double($0)) }
    let tag = Transcript(text: "PATAGONIA")
    let whole = Pipeline(comps: own + [Comp(brand: "Nike", status: .active, price: 20)]).appraise(tag)
    #expect(whole.estimate?.sellThrough == 100)
    #expect(Self.pipeline.pricing(from: own).appraise(tag) == whole)
  }

  @Test func everyPhotoIsComparedWithTheCommonestLearnedNames() {
    var config = PipelineConfig()
    config.visualMatch.learnedNames = 1
    let comps = ["Aardwolf", "Quillon", "QUILLON"].map { Comp(brand: $0, price: 9) }
    let catalog = Catalog(entries: [CatalogEntry(brand: "Nike")])
    #expect(
      Pipeline(catalog: catalog, comps: comps, config: config).brandNames.map(\.folded) == [
        "nike", "quillon",
      ])
  }
}
