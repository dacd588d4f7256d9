import DatasetCare
import Datasets
import Tables
import TagPipeline
import TestSupport
import Testing

@Suite struct LabelsDraftTests {
  let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    let files =
      "IMG_4412.HEIC IMG_4412.MOV IMG_4412.AAE ._IMG_4412.HEIC img_4413.jpg IMG_4414.png a/X.jpg b/X.jpg"
    for name in files.split(separator: " ") { try scratch.write("", to: "photos/\(name)") }
  }

  private func start(_ sheet: String?, _ choices: String..., out: String = "photos/labels.csv") throws -> (
    samples: [Sample], summary: String
  ) {
    let draft = try LabelsDraft(
      folder: scratch["photos"], sheet: sheet.map { try scratch.write($0, to: "sheet.csv") },
      choices: choices.compactMap { ColumnChoice($0) }, file: scratch[out])
    try draft.write()
    return (try Dataset(at: scratch[out]).samples, draft.summary.joined(separator: "\n"))
  }

  @Test func listsPhotosRelativeToTheFile() throws {
    let (samples, summary) = try start(nil, out: "sets/labels.csv")
    #expect(samples.map(\.id) == ["IMG_4412.HEIC", "IMG_4414.png", "a/X.jpg", "b/X.jpg", "img_4413.jpg"])
    #expect(samples[0].photos.map(\.name) == ["../photos/IMG_4412.HEIC"])
    #expect(summary.contains("1 .AAE, 1 .MOV"))
  }

  @Test func joinsASheetAndNamesAllThatIsLeftOver() throws {
    let (samples, summary) = try start(
      "March haul\nPics,Brand Name,Price\n\"img_4412.jpg, 4413\",Gap,4\nIMG_9,Nike,5\nX,Lee,6\nb\\x,Lee,7\nIMG_4413,Gap,8"
    )
    #expect(samples.map(\.labels[.brand]) == ["Gap", "Gap", "Lee", nil, nil])
    #expect(samples.map(\.group) == ["IMG_4412.HEIC", "IMG_4412.HEIC", nil, nil, nil])
    #expect(samples.allSatisfy { $0.price == nil })
    let expected = [
      "may be what you paid", "row 4: \"IMG_9\" matches no photo", "row 5: \"X\" could be",
      "already taken by row 3",
      "without labels:\n  IMG_4414.png\n  a/X.jpg",
    ]
    for line in expected { #expect(summary.contains(line)) }
  }

  @Test func theUsersChoiceOfColumnsWins() throws {
    let (samples, _) = try start(
      "id,Shot,Price,Brand,Label\nk1,IMG_4414,4,x,Gap", "price=price", "Label=brand")
    #expect(samples[0].id == "k1")
    #expect(samples[0].price == 4)
    #expect(samples[0].labels == [.brand: "Gap"])
  }

  @Test(arguments: [
    "/data/upload/3/9f2c41ab-red_coat.jpg", "/data/local-files/?d=haul/red%20coat.jpg", "red%20coat.jpg",
    "http://localhost:8080/data/local-files/?d=haul%5Cred%20coat.jpg",
  ])
  func findsAPhotoThatALabellingToolRenamed(cell: String) throws {
    try scratch.write("", to: "photos/red coat.jpg")
    #expect(try start("brand,id,image\nGap,1,\(cell)").samples[0].photos.map(\.name) == ["red coat.jpg"])
  }

  @Test func aHeadersCurrencyIsNotLost() {
    #expect { try start("Photo,Sold Price (EUR)\nIMG_4414,4") } throws: { "\($0)".contains("is in EUR") }
  }

  @Test func joiningALabelsFileAgainOnlyAddsTheNewPhotos() throws {
    let (before, _) = try start("Photo,Brand,Sold For,Split\nIMG_4412 IMG_4413,Gap,4,test")
    let old = try scratch.text(of: "photos/labels.csv")
    try scratch.write("", to: "photos/new.jpg")
    let (after, _) = try start(old)
    #expect(Array(after.dropLast()) == before)
    #expect(after.last?.id == "new.jpg")
    #expect(try scratch.text(of: "photos/labels.csv.bak") == old)
  }
}
