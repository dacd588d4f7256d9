import Datasets
import TestSupport
import Testing

@Suite struct SamplePhotoTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    for path in [
      "a.jpg", "b.jpg", "a|b.jpg", "g/2.HEIC", "g/1.jpg", "g/._1.jpg", "g/1.mov", "empty/notes.txt",
    ] {
      try scratch.write("", to: path)
    }
  }

  private func dataset(image cell: String) throws -> Dataset {
    try Dataset(at: scratch.write("image\n\(cell)", to: "labels.csv"))
  }

  @Test(arguments: [
    ("a.jpg", ["a.jpg"]), ("b.jpg | a.jpg|", ["b.jpg", "a.jpg"]), ("a|b.jpg", ["a|b.jpg"]),
    ("a.jpg|a.jpg", ["a.jpg"]), ("a.jpg|gone.jpg", ["a.jpg", "gone.jpg"]), ("g", ["g/1.jpg", "g/2.HEIC"]),
    (#"g\|a.jpg"#, ["g/1.jpg", "g/2.HEIC", "a.jpg"]), ("empty", ["empty"]),
  ])
  func aCellNamesFilesAndFolders(cell: String, names: [String]) throws {
    let photos = try dataset(image: cell).samples[0].photos
    #expect(photos.map(\.name) == names)
    #expect(photos.map(\.url.path) == names.map { scratch[$0].path })
  }

  @Test func theLimitIsStated() throws {
    let names = (0...SamplePhoto.mostInSample).map { "\($0).jpg" }
    #expect(try dataset(image: names.dropLast().joined(separator: "|")).samples[0].photos.count == 24)
    let error = #expect(throws: (any Error).self) { try dataset(image: names.joined(separator: "|")) }
    #expect(error.map { "\($0)" }?.contains("limit of 24 photos") == true)
  }

  @Test func jsonInATextCellIsRefused() {
    let text = "id,text\nb,[M]\na,\"{\"\"lines\"\": []}\""
    #expect(refusal(of: text) { try Dataset(at: $0) }.contains("row 3: the text cell holds JSON"))
  }

  @Test func acceptedLabelsAreReadAndAreNoSlice() throws {
    let samples = try reading("id,accepted\na,Brand|rn\nb,none\nc,") { try Dataset(at: $0) }.samples
    #expect(samples.map(\.acceptedLabels) == [["brand", "rn"], [], nil])
    #expect(samples.map(\.slices) == [[:], [:], [:]])
  }
}
