import TagPipeline
import TestSupport
import Testing

private func photo(_ text: String) -> PhotoObservation {
  PhotoObservation(transcript: Transcript(text: text))
}

private func scan(
  _ photos: [PhotoObservation], tagPhotos: Int = 1, comps: [Comp]? = nil, item: ItemContext = ItemContext()
) -> ScanResult {
  var config = PipelineConfig()
  config.scan.tagPhotos = tagPhotos
  return Pipeline(catalog: pricingCatalog, comps: comps, config: config).scan(photos, item: item)
}

struct TagChoiceTests {
  private let fabric = photo("")
  private let tape = photo("17 18 19 20 21")
  private let neck = photo("ALPENGLOW\nM")
  private let care = photo("100% COTTON\nMADE IN PERU\nMACHINE WASH COLD\nRN 11111")

  @Test func picksTheTagAmongOtherPhotos() {
    let result = scan([fabric, tape, neck])
    #expect(result.tagPhotos == [2])
    #expect(result.appraisal.tag.brand?.name == "Alpenglow")
  }

  @Test func prefersATagToAPrint() {
    #expect(scan([photo("BRINDLEWICK"), neck]).appraisal.tag.brand?.name == "Alpenglow")
  }

  @Test func anUnlistedNeckLabelBeatsCareTextAndAPrintThatResemblesAListedName() {
    let box = TextBox(center: TextBox.Point(x: 500, y: 600), width: 700, height: 200)
    let print = Transcript(
      lines: [TextLine(text: "SLIVER", box: box)], photoSize: PhotoSize(width: 1000, height: 1400))
    let careText = photo("100% COTTON\nMADE IN PERU\nMACHINE WASH COLD")
    let result = Pipeline().scan([PhotoObservation(transcript: print), careText, tape, photo("QUILLON\nM")])
    #expect(result.tagPhotos == [3])
  }

  @Test func onePhotoGivesItsTextByDefault() {
    let tag = scan([neck, care]).appraisal.tag
    #expect((tag.size == nil) != (tag.country == nil))
  }

  @Test func aBrandAndANumberOnTwoTagsConfirmEachOther() {
    let result = scan([care, fabric, neck], tagPhotos: 3)
    let tag = result.appraisal.tag
    #expect(result.tagPhotos.sorted() == [0, 2])
    #expect(TagField.allCases.compactMap { tag[$0] } == ["Alpenglow", "11111", "M", "100 cotton", "Peru"])
    #expect(result.appraisal.band == .high)
    #expect(tag.sourceLines[.size]?.map { result.transcript.lines[$0].text } == ["M"])
    #expect(tag.sourceLines[.country]?.map { result.transcript.lines[$0].text } == ["MADE IN PERU"])
  }

  @Test func aNumberOfAnotherBrandConfirmsNothing() {
    #expect(!scan([photo("BRINDLEWICK\nM"), care], tagPhotos: 2).appraisal.isEligibleForHigh)
  }

  @Test func noPhotoIsNoText() { #expect(scan([]).appraisal.state == .noText) }

  @Test(arguments: 0..<20 as Range<UInt64>) func theOrderOfThePhotosChangesNothing(seed: UInt64) {
    var random = TestRandom(seed: seed)
    let pool = [fabric, tape, neck, care, photo("BRINDLEWICK\nM"), photo("ALPENGLOW\nL"), photo("SIZE S")]
    let photos = pool.shuffled(using: &random).prefix(5).map { photo in
      var photo = photo
      photo.garment = random.pick(["skirt", "trousers", "vest"])
      photo.garmentScore = random.pick([0.3, 0.6])
      return photo
    }
    let limit = random.pick([1, 2, 3])
    #expect(
      scan(photos.shuffled(using: &random), tagPhotos: limit).appraisal
        == scan(photos, tagPhotos: limit).appraisal)
  }
}

struct SeenGarmentTests {
  private let neck = photo("ALPENGLOW")
  private let coats =
    sales([40, 50, 60]) { $0.garment = "coat" } + sales([5, 6, 7]) { $0.garment = "shirt" }

  @Test func aSeenGarmentChoosesCompsByFamilyAndGivesTheSignal() {
    let item = PhotoObservation(garment: "long_sleeved_outwear", garmentScore: 0.9)
    let appraisal = scan([neck, item], comps: coats, item: ItemContext(garment: "shirt")).appraisal
    #expect(appraisal.garment == "outerwear")
    #expect(appraisal.estimate?.match == .garment)
    #expect(appraisal.estimate?.range.middle == 50)
    #expect(appraisal.signals.first { $0.name == "garment type" }?.value == 0.9)
  }

  @Test func aNamedGarmentKeepsTheExactMatch() {
    #expect(
      scan([neck], comps: coats, item: ItemContext(garment: "jacket")).appraisal.estimate?.match == .brand)
  }

  @Test func aDoubtfulTypeIsNoClaim() {
    let result = scan([neck, PhotoObservation(garment: "skirt", garmentScore: 0.2)], comps: coats)
    #expect(result.seenGarment == nil)
    #expect(result.appraisal.estimate?.match == .brand)
  }

  @Test func imageScoresIdentifyNothingWithoutText() {
    let seen = PhotoObservation(
      transcript: Transcript(text: ""), garment: "skirt", garmentScore: 1, visualScore: 1)
    #expect(scan([seen]).appraisal.score == 0)
  }

  @Test func aVisualMatchCountsOnlyBesideABrand() {
    let signals = scan([photo("100% COTTON")], item: ItemContext(visualScore: 1)).appraisal.signals
    #expect(signals.first { $0.name == "visual match" }?.value == 0)
  }
}

struct GivenFieldsTests {
  @Test func fieldsAreLookedUpAndRespelled() {
    let fields = TagFields(
      brand: "alpenglow outfitters", brandConfidence: 0.9, rn: "RN11111", size: "Medium",
      materials: "30% Polyamide, 70% Viscose", country: "Viet Nam")
    let appraisal = scan([PhotoObservation(fields: fields)], comps: sales([10, 20, 30])).appraisal
    let answers = TagField.allCases.compactMap { appraisal.tag[$0] }
    #expect(answers == ["Alpenglow", "11111", "M", "70 rayon; 30 nylon", "Vietnam"])
    #expect(appraisal.tag.textSignal == 0.9)
    #expect(appraisal.tag.numberSignal == 1)
    #expect(appraisal.state == .priced)
  }

  @Test func aNumberAloneNamesItsBrand() {
    let fields = TagFields(brand: "N/A", rn: "11111", size: "none")
    let tag = scan([PhotoObservation(fields: fields)]).appraisal.tag
    #expect(tag.brand?.name == "Alpenglow")
    #expect(tag.size == nil)
  }

  @Test func aBrandThatTheCatalogLacksIsLowAtMost() {
    let appraisal = scan([PhotoObservation(fields: TagFields(brand: "Cotton Wash"))]).appraisal
    #expect(appraisal.tag.brand?.name == "Cotton Wash")
    #expect(appraisal.tag.isBrandListed == false)
    #expect(appraisal.band == .low)
  }
}
