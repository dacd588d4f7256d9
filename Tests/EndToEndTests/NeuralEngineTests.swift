import Foundation
import TestSupport
import Testing

struct NeuralEngineTests {
  private let oddImages = Repository.file("datasets/odd-images").path

  @Test(arguments: ["TAGBENCH_ONNXRUNTIME", "TAGBENCH_MODELS"])
  func aMissingPartIsStatus2WithTheCommandThatInstallsIt(setting: String) throws {
    let folder = try Scratch()
    let result = try folder.tagbench(
      "run", oddImages, "--engine", "neural", "--out", "run", environment: [setting: folder["absent"].path])
    #expect(result.status == 2)
    #expect(result.errors.contains("scripts/setup-neural"))
  }

  @Test(.enabled(if: InstalledModels.neural != nil, "set TAGBENCH_MODELS, as scripts/test does"))
  func everyOddImageEndsAsExpected() throws {
    let folder = try Scratch()
    let models = try #require(InstalledModels.neural)
    #expect(try folder.tagbench("run", oddImages, "--out", "run", environment: models).status == 0)
    let labels = try String(contentsOfFile: oddImages + "/labels.csv", encoding: .utf8)
    let expectations = labels.split(whereSeparator: \.isNewline).dropFirst()
    let rows = try folder.text(of: "run/samples.csv").split(whereSeparator: \.isNewline).dropFirst()
    #expect(rows.count == expectations.count)
    for (row, expectation) in zip(rows, expectations) {
      let id = expectation.prefix { $0 != "," }
      let start = expectation.hasSuffix(",read") ? "\(id),ok,,Patagonia,51884,M," : "\(id),error,"
      #expect(row.hasPrefix(start))
    }
  }
}
