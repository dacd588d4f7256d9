import Datasets
import TagPipeline
import TestSupport
import Testing

@Suite struct DatasetTests {
  @Test(arguments: ["Holdout", "holdout.", "ｈｏｌｄｏｕｔ"])
  func aSplitIsTheSameHoweverItWasTyped(cell: String) throws {
    let scratch = try Scratch()
    try scratch.write("id,text,split\na,GAP,\(cell)", to: "labels.csv")
    #expect(try Dataset(at: scratch.url).samples.map(\.split) == ["holdout"])
  }

  @Test func readsAFolderWithItsCompanions() throws {
    let scratch = try Scratch()
    try scratch.write(
      """
      Filename,Brand,RN #,Size,Sold Price,Garment Score,listing_id,As Of,Split,Light
      a.jpg,None,56323.0,n/a,"$1,250.50",85%,12.0,4 Mar 2026,Test,dim
      """, to: "haul/Labels.CSV")
    try scratch.write("price", to: "haul/comps.csv")
    let dataset = try Dataset(at: scratch["haul"], slices: ["light"])
    let sample = try #require(dataset.samples.first)
    #expect(dataset.name == "haul")
    #expect(dataset.location.compsFile != nil)
    #expect(dataset.location.catalogFile == nil)
    #expect(sample.id == "a.jpg")
    #expect(sample.split == "test")
    #expect(sample.price == 1250.5)
    #expect(sample.labels == [.brand: "none", .rn: "56323"])
    #expect(sample.item == ItemContext(garmentScore: 0.85, listingID: "12", asOf: Day(iso: "2026-03-04")))
    #expect(sample.slices == ["light": "dim"])
    #expect(dataset.warnings.count == 1)
  }

  @Test(arguments: [
    "Photos/IMG_1.JPG", #"photos\img_1.jpg"#, #"C:\Users\ann\Photos\IMG_1.JPG"#,
    "/Users/ann/Photos/IMG_1.JPG",
  ])
  func findsAPhotoNamedOnAnotherComputer(path: String) throws {
    let scratch = try Scratch()
    let photo = try scratch.write("", to: "Photos/IMG_1.JPG")
    #expect(
      try Dataset(at: scratch.write("image\n\(path)", to: "l.csv")).samples.first?.photos.first?.url.path
        == photo.path)
  }

  @Test func slicesByColumnsWithFewValues() throws {
    let rows = (1...40).map { "s\($0),coat,\([1: "DIM.", 2: "ｄｉｍ"][$0] ?? "dim"),note \($0),Gap" }
    let text = (["id,garment,Light Level,notes,pipeline_brand"] + rows).joined(separator: "\n")
    #expect(
      try reading(text) { try Dataset(at: $0, slices: ["garment", "light_level", "notes"]) }.samples[0].slices
        == [
          "garment": "coat", "light_level": "dim",
        ])
  }

  @Test(arguments: ["56,323", "56 323", "56323.0", "5.6323E+04", "５６３２３"])
  func readsAnRNThatWasFormattedAsANumber(text: String) throws {
    #expect(try reading("id;rn\na;\(text)") { try Dataset(at: $0) }.samples[0].labels == [.rn: "56323"])
  }

  @Test func readsAGarmentInFullWidthLetters() throws {
    #expect(try reading("id,garment\na,ｃｏａｔ") { try Dataset(at: $0) }.samples[0].item.garment == "coat")
  }

  @Test(arguments: ["brend", "Brand (checked)"])
  func warnsOfAMisspeltLabelColumn(header: String) throws {
    #expect(
      try reading("id,\(header)\na,Gap") { try Dataset(at: $0) }.warnings.first?.hasSuffix("mean \"brand\"?")
        == true)
  }

  @Test(arguments: [
    ("brand\nGap", "no \"image\", \"text\" or \"id\" column"), ("id,text", "no samples"),
    ("id,text\na,x\na,y", "row 3: the id \"a\" is a duplicate of row 2"),
    ("id,text\n,x", "neither an id nor an image"),
    ("id,price\na,0", "not a sale price"), ("id,visual_score\na,85", "not a number from 0 to 1"),
    ("id,as_of\na,soon", "not a date"),
  ])
  func namesTheCause(text: String, cause: String) {
    #expect(refusal(of: text) { try Dataset(at: $0) }.contains(cause))
  }
}
