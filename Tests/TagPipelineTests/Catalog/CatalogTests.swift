import TagPipeline
import Testing
import Transcript

@Suite struct CatalogTests {
  private func number(_ text: String) throws -> RegisteredNumber { try #require(RegisteredNumber(text)) }

  @Test func aRowChangesOnlyTheCellsThatItFills() throws {
    let row = CatalogEntry(brand: "NIKE", aliases: ["Blue Ribbon Sports"], numbers: [try number("RN 900001")])
    let catalog = Catalog.builtIn.adding([row, CatalogEntry(brand: "Zara", tier: 1)])
    let nike = Brand(name: "Nike", tier: 2)
    #expect(["Blue Ribbon Sports", "Nike Golf"].map(catalog.brand(named:)) == [nike, nike])
    #expect(
      try ["900001", "41996"].map { catalog.brands(registeredTo: try number($0)) } == [[nike], [nike]])
    #expect(catalog.brand(named: "Zara Woman") == Brand(name: "Zara", tier: 1))
    #expect(catalog.entries.count == Catalog.builtIn.entries.count)
  }

  @Test func aNewBrandIsOfTheUnknownTierAndJoinsANumberLast() throws {
    let catalog = Catalog.builtIn.adding([CatalogEntry(brand: "Piperlime", numbers: [try number("54023")])])
    #expect(catalog.brand(named: "piperlime")?.tier == Brand.unknownTier)
    #expect(
      catalog.brands(registeredTo: try number("54023")).map(\.name) == [
        "Gap", "Banana Republic", "Old Navy", "Piperlime",
      ])
  }

  @Test func aRowMayNameItsBrandByAnAlias() {
    let catalog = Catalog.builtIn.adding([CatalogEntry(brand: "Levi Strauss", tier: 1)])
    #expect(catalog.brand(named: "levis") == Brand(name: "Levi's", tier: 1))
  }

  @Test func twoRowsKeepABrandAndItsAliasApart() {
    let catalog = Catalog.builtIn.adding([
      CatalogEntry(brand: "Nike Golf", tier: 3), CatalogEntry(brand: "Nike"),
    ])
    #expect(
      ["Nike Golf", "Nike"].map(catalog.brand(named:)) == [
        Brand(name: "Nike Golf", tier: 3), Brand(name: "Nike", tier: 2),
      ])
  }

  @Test func anAliasMayAbsorbAWholeBrand() throws {
    let catalog = Catalog.builtIn.adding([
      CatalogEntry(brand: "Ralph Lauren", aliases: ["Lauren Ralph Lauren"])
    ])
    let parent = Brand(name: "Ralph Lauren", tier: 2)
    #expect(["Lauren Ralph Lauren", "Lauren Jeans Co."].map(catalog.brand(named:)) == [parent, parent])
    #expect(catalog.brands(registeredTo: try number("54050")) == [parent])
  }

  @Test func aRowConfirmsAnUnconfirmedNumber() throws {
    let catalog = Catalog.builtIn.adding([CatalogEntry(brand: "Hanes", numbers: [try number("15763")])])
    #expect(TagInterpreter(catalog: catalog).interpret(Transcript(text: "RN 15763")).numberSignal == 1)
  }

  @Test func aCatalogOfItsOwnKnowsNoOtherBrandButStillKnowsOrdinaryWords() {
    let interpreter = TagInterpreter(
      catalog: Catalog(entries: [CatalogEntry(brand: "Only"), CatalogEntry(brand: "Щётка")]))
    let answers = ["NIKE", "ONLY", "HAND WASH ONLY", "ЩЕТКА"].map {
      interpreter.interpret(Transcript(text: $0)).brand?.name
    }
    #expect(answers == [nil, "Only", nil, "Щётка"])
  }

  @Test(arguments: [("Ash", true), ("Ash Kids", true), ("Ash Home", true), ("Elm", false), ("Oak", false)])
  func labelsOfOneHouseAreRelated(other: String, isRelated: Bool) {
    let catalog = Catalog(entries: [
      CatalogEntry(brand: "Ash"), CatalogEntry(brand: "Ash Kids", parent: "Ash"),
      CatalogEntry(brand: "Ash Home", parent: "Ash"), CatalogEntry(brand: "Elm"),
    ])
    #expect(catalog.areRelated(Brand(name: "Ash Kids"), Brand(name: other)) == isRelated)
  }

  @Test func theAliasTableHoldsNoProductLine() {
    let entry = CatalogEntry(brand: "Ash & Elm", aliases: ["A.E. Co"], productLines: ["Cloudknit"])
    #expect(
      Catalog(entries: [entry]).aliasTable == ["ashelm": "ashelm", "ashandelm": "ashelm", "aeco": "ashelm"])
  }

  @Test(arguments: [
    ("Women's Patagonia Better Sweater M", "Patagonia"), ("NWT Express blazer", "Express"),
    ("Pink dress by J.Crew", "J.Crew"),
    ("Dri-FIT running top", "Nike"), ("H&M top", "H&M"), ("Pink floral dress", nil),
    ("Jeans with express shipping", nil),
  ])
  func findsTheBrandOfATitle(title: String, brand: String?) {
    #expect(Catalog.builtIn.brand(inTitle: title)?.name == brand)
  }

  @Test(arguments: [
    ("54023", "RN 54023"), ("rn#054023", "RN 54023"), ("CA05553", "CA 05553"), ("CA 5553", nil),
    ("RN 12", nil), ("VN 54023", nil),
  ])
  func readsARegisteredNumber(text: String, number: String?) {
    #expect(RegisteredNumber(text)?.description == number)
  }
}
