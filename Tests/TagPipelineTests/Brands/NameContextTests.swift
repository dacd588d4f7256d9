import TagPipeline
import Testing

@Suite struct NameContextTests {
  @Test(arguments: [
    "GIOVANNI VALENTINO\n100% SILK", "PRADA MARFA\n100% COTTON", "100% COTTON\nSAINT-LAURENT, QC H4T 1A7",
    "100% COTTON\nCOLUMBIA SC 29201", "100% WOOL\n12 HOLLISTER AVE", "100% WOOL\nCLOTH BY\nERMENEGILDO ZEGNA",
    "100% WOOL\nLORO PIANA FABRIC", "VERA COLLECTION\n100% WOOL", "US 6\nCA 6\nEUR 38",
    "CHANNEL\n100% COTTON", "ENERGY", "VALENTINA\n100% SILK", "100% WOOL\nWOVEN IN ITALY BY LORO PIANA",
    "QUILLON\nPENDLETON SC",
    "QUILLON\nSAINT-LAURENT QUEBEC H4T", "QUILLON\nPATAGONIA, CHILE", "COLOUR\nMANGO",
  ])
  func aNameThatMeansSomethingElseIsNoListedBrand(text: String) {
    #expect(TagFixture.text(text).isBrandListed != true)
    #expect(TagFixture.photo(text: text).isBrandListed != true)
  }

  @Test(arguments: [
    ("NIKE AIR MAX 97", "Nike"), ("NIKE CA 05553", "Nike"), ("PATAGONIA INC, VENTURA CA 93001", "Patagonia"),
    ("PATAGONIA SYNCHILLA", "Patagonia"), ("GUCCI MADE IN ITALY", "Gucci"), ("C&A\nUS 6", "C&A"),
    ("BURBERRY\nSAKS FIFTH AVENUE", "Burberry"), ("MOSCHINO\nH&M", "H&M"), ("PAOLO NIKE\nRN 56323", "Nike"),
  ])
  func aNameAmongItsOwnWordsIsTheBrand(text: String, brand: String) {
    #expect(TagFixture.text(text).brand?.name == brand)
  }

  @Test(arguments: [
    "KIRKLAND\nNutrition Facts\nServing size 30\nCalories 160\nIngredients: almonds, salt",
    "COLUMBIA\nCOFFEE BEANS\nNET WT 12 OZ", "OLD NAVY\nJEANS 24.99\nTOTAL 24.99",
    "TARGET\n1 TEE M 12.99\nSUBTOTAL 12.99\nTAX 1.04\nVISA 14.03",
  ])
  func textThatIsNoTagGivesNoField(text: String) {
    let tag = TagFixture.photo(text: text)
    #expect(TagField.allCases.allSatisfy { tag[$0] == nil })
  }

  @Test func oneWordOfAReceiptDoesNotSpoilATag() {
    #expect(TagFixture.text("PATAGONIA\nKEEP YOUR RECEIPT\n100% WOOL").brand?.name == "Patagonia")
  }

  @Test func cyrillicTwinsAreLatinUnlessTheTagIsRussian() {
    let tag = TagFixture.photo(text: "СОАСН\nМ\nMADE IN CHINA")
    #expect(tag.brand?.name == "Coach" && tag.size == "M")
    #expect(TagFixture.text("СОСТАВ\n100% ХЛОПОК").brand == nil)
  }

  @Test(arguments: ["PATAGONIA\nRN 51834", "LINING: 100% POLYESTER", "PATAGONIA\n51884", "PATAGONIA\n57"])
  func anUnrelatedLinesConfidenceChangesNoField(text: String) {
    func fields(washReadAt confidence: Double) -> [String?] {
      let lines = text.split(separator: "\n").map { TextLine(text: String($0)) }
      let wash = TextLine(text: "MACHINE WASH COLD", confidence: confidence)
      let tag = TagInterpreter().interpret(Transcript(lines: lines + [wash]))
      return TagField.allCases.map { tag[$0] }
    }
    #expect(fields(washReadAt: 1) == fields(washReadAt: 0.5))
  }

  @Test(arguments: [
    "S M L XL", "SIZE: S M L", "XS\nS\nM\nL", "SIZE 8 10 12", "S\n100% WOOL\nL", "MACHINE WASH\n8",
    "INSPECTED BY\n12",
    "MADE IN PERU\n40", "2% PLESTER\n40", "01/24\nX27",
  ])
  func aRowOfSizesOrASymbolIsNoSize(text: String) { #expect(TagFixture.photo(text: text).size == nil) }

  @Test func aCrossedOutSymbolDoesNotEnlargeTheSize() {
    #expect(TagFixture.photo(text: "100% WOOL\nX\nL").size == "L")
  }
}
