import Datasets
import Foundation
import TestSupport
import Testing

@Suite struct SampleIdentityTests {
  private func ids(_ text: String) throws -> [String] {
    try reading(text) { try Dataset(at: $0) }.samples.map(\.id)
  }

  @Test func aRowWithoutAnIDKeepsItsNameWhenOthersComeOrLabelsChange() throws {
    let old = try ids("text,garment,brand\nGAP,tee,Gap\nGAP,coat,Gap\nGAP,tee,Gap\n")
    let new = try ids("brand,text,garment\nLee,LEE,tee\nGap,GAP,coat\nNike,GAP,tee\nGap,GAP,tee\n")
    #expect(Set(old).count == 3)
    #expect(Array(new.dropFirst()) == [old[1], old[0], old[2]])
  }

  @Test(arguments: [
    ("/Users/me/march/1.jpg", "/Users/me/april/1.jpg", [false, false]),
    (#"C:\a\1.jpg"#, "1.jpg", [false, true]), ("/a/g", "/b/g", [false, false]),
    ("/Users/me/march/1.jpg", "/Users/me/april/g/2.jpg", [true, true]),
  ])
  func twoPathsNeverMeanOnePhoto(first: String, second: String, found: [Bool]) throws {
    let scratch = try Scratch()
    for path in ["1.jpg", "g/2.jpg"] { try scratch.write("", to: path) }
    let dataset = try Dataset(at: scratch.write("image\n\(first)\n\(second)\n", to: "labels.csv"))
    #expect(dataset.samples.map { FileManager.default.fileExists(atPath: $0.photos[0].url.path) } == found)
    #expect(!dataset.warnings.joined().contains("Users"))
  }

  @Test func onlyNamedColumnsLeaveTheFile() throws {
    let text = "id,Store,Buyer,condition\na,North,SECRET,good\nb,North,SECRET,good\n"
    let dataset = try reading(text) { try Dataset(at: $0, slices: ["store", "condition", "quality"]) }
    #expect(dataset.samples[0].slices == ["store": "North", "condition": "good"])
    #expect(!"\(dataset)".contains("SECRET"))
    #expect(!refusal(of: "SECRET,1 SECRET Street\nx,y\n") { try Dataset(at: $0) }.contains("SECRET"))
  }
}
