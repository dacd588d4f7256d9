import DatasetCare
import Foundation
import Imaging
import TagPipeline
import TestSupport
import Testing

@Suite struct DatasetCheckTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func problems(in labels: String) throws -> [Problem] {
    let numbers = [try #require(RegisteredNumber("900001"))]
    let catalog = Catalog(entries: [
      CatalogEntry(brand: "Alder", numbers: numbers), CatalogEntry(brand: "Birch"),
      CatalogEntry(brand: "Catkin", parent: "Alder"),
    ])
    try scratch.write(labels, to: "labels.csv")
    let highBand = DatasetCheck.BandTarget(target: 0.95, confidence: 0.9)
    return try DatasetCheck(at: scratch.url, options: .init(), highBand: highBand) { _ in (catalog, []) }
      .problems
  }

  @Test(arguments: [
    ("Alder", false), ("Catkin", false), ("Birch|Catkin", false), ("Birch", true), ("Elm", true),
  ])
  func aNumberIsForeignOnlyOutsideItsOwnersHouse(brand: String, isForeign: Bool) throws {
    let found = try problems(in: "id,text,brand,rn\na,x,\(brand),900001")
    #expect(found.contains { $0.kind == .foreignNumber } == isForeign)
  }

  @Test func listsEveryProblemAtOnce() throws {
    try scratch.write("", to: "empty.jpg")
    try scratch.write("price\nfree\n4", to: "comps.csv")
    let found = try problems(
      in: """
        id,image,text,brand,rn,size,price,group,split
        a,gone.jpg,,Aldre,,,,g,test
        b,empty.jpg,,Birch,900001,,,g,train
        c,,x,Alder,900001,n/a,,,
        d,,x,,,,abc,,
        c,,x,,,,,,
        """)
    let kinds: [Problem.Kind] = [
      .badInput, .badInput, .assumption, .missingPhoto, .unreadablePhoto, .leak, .unknownBrand,
      .foreignNumber,
      .badInput, .tooFew,
    ]
    #expect(found.map(\.kind) == kinds)
    #expect(found.contains { $0.text == "row 2: \"Aldre\". Did you mean \"Alder\"?" })
  }

  @Test func checksEachPhotoOfASample() throws {
    let folder = Repository.file("datasets/sample/images")
    let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
    for (path, source) in [("g/1.jpg", 0), ("g/2.jpg", 1), ("g/3.jpg", 1), ("a.jpg", 2), ("b.jpg", 1)] {
      try scratch.write(Data(contentsOf: folder.appending(path: names[source])), to: path)
    }
    let found = try problems(in: "id,image,split\none,g,train\ntwo,a.jpg|gone.jpg|b.jpg,test\n")
    #expect(found.map(\.kind) == [.missingPhoto, .leak, .tooFew])
    #expect(found[0].text.hasPrefix("row 3: \"gone.jpg\""))
    #expect(found[1].text.hasPrefix("rows 2, 3: \"g/2.jpg\" and \"b.jpg\" are the same photo"))
  }

  @Test func findsCopiesButNotOtherPhotos() throws {
    let folder = Repository.file("datasets/sample/images")
    let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted().prefix(12)
    let original = try Data(contentsOf: folder.appending(path: names[0]))
    let bitmap = try Photo(decoding: original, longSide: 2000).bitmap
    try scratch.write(original, to: "copy.jpg")
    try scratch.write(bitmap.fitted(longSide: 300).applying(.turnRight).jpeg(quality: 50), to: "small.jpg")

    let rows = names.map { "\(folder.path)/\($0),train" } + ["copy.jpg,train", "small.jpg,test"]
    let found = try problems(in: (["image,split"] + rows).joined(separator: "\n"))
    #expect(found.map(\.kind) == [.duplicate, .leak, .tooFew])
    #expect(found.prefix(2).map { $0.text.prefix(10) } == ["rows 2, 14", "rows 2, 15"])
  }
}
