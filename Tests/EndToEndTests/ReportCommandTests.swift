import Foundation
import TestSupport
import Testing

struct ReportCommandTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  @Test func theRunFolderAloneGivesTheSameReportsWithTheirChanges() throws {
    try scratch.write("id,text,brand\na,PATAGONIA,Patagonia\nb,MADEWELL,Madewell\n", to: "labels.csv")
    try scratch.write("brand\nPatagonia\n", to: "small.csv")
    try scratch.tagbench("run", "labels.csv", "--out", "old")
    try scratch.tagbench(
      "run", "labels.csv", "--out", "run", "--catalog-only", "small.csv", "--baseline", "old")
    let files = ["run/report.html", "run/report.md", "run/charts/reliability.svg"]
    let first = try files.map(scratch.text)
    #expect(first[1].contains("What broke (1)"))

    for path in files + ["old", "labels.csv"] { try FileManager.default.removeItem(at: scratch[path]) }
    try scratch.write("<svg/>", to: "run/charts/mine.svg")
    #expect(try scratch.tagbench("report", "run").status == 0)
    #expect(try files.map(scratch.text) == first)
    #expect(scratch.holds("run/regression.md"))
    #expect(scratch.holds("run/charts/mine.svg"))
  }

  @Test func noReportHoldsAnAbsolutePathAndOneFlagLeavesThePhotosOut() throws {
    let photos = Repository.file("datasets/sample/images")
    let photo = photos.appending(
      path: try #require(FileManager.default.contentsOfDirectory(atPath: photos.path).min()))
    try scratch.write("image,brand\n\(photo.path),Nike\n\(scratch["gone.jpg"].path),Gap\n", to: "labels.csv")
    try #require(
      scratch.tagbench("run", scratch["labels.csv"].path, "--out", scratch["run"].path).status == 0)
    for report in try ["run/report.html", "run/report.md"].map(scratch.text) {
      #expect(report.contains("…/gone.jpg"))
      #expect(!report.contains(photos.path))
      #expect(!report.contains(scratch.url.path))
    }
    #expect(try scratch.text(of: "run/report.html").contains(#""photo":"/9j/"#))
    try scratch.tagbench("report", "run", "--no-photos")
    #expect(try !scratch.text(of: "run/report.html").contains("/9j/"))
  }
}
