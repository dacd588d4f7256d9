import Foundation
import Inference
import TestSupport
import Testing

@testable import GarmentModel

struct ModelFilesTests {
  private static let published =
    "google/siglip2-base-patch16-224/resolve/75de2d55ec2d0b4efc50b3e9ad70dba96a7b2fa2"

  /// Runs the set-up against a hub in the same folder.
  private func setUp(in folder: Scratch) throws -> Finished {
    try folder.run(
      [Repository.file("scripts/setup-garment-model").path, "--model-only"],
      environment: ["XDG_DATA_HOME": folder.url.path, "HF_ENDPOINT": "file://\(folder.url.path)"])
  }

  @Test func missingWeightsNameTheCommandThatFetchesThem() throws {
    let folder = try Scratch()
    let error = #expect(throws: EngineUnavailable.self) { try ModelFolder(folder.url) }
    #expect(error?.remedy.contains("scripts/setup-garment-model") == true)
  }

  @Test func otherWeightsAreRefused() throws {
    let folder = try Scratch()
    let file = try folder.write("version https://git-lfs", to: "model.safetensors")
    let error = #expect(throws: EngineUnavailable.self) { try ModelFolder(folder.url) }
    #expect(error?.problem.contains("it has 23 bytes") == true)
    #expect(throws: Checkpoint.Damaged.self) { try Checkpoint(file) }
  }

  @Test func aDownloadWithAnotherDigestInstallsNothing() throws {
    let hub = try Scratch()
    try hub.write("<html>", to: "\(Self.published)/tokenizer.model")
    let result = try setUp(in: hub)
    #expect(result.status == 2)
    #expect(result.errors.contains("does not have the pinned SHA-256 digest"))
    #expect(try FileManager.default.contentsOfDirectory(atPath: hub["tagbench/siglip2"].path) == [])
  }

  @Test(.enabled(if: InstalledModels.image != nil)) func aBrokenDownloadGoesOnWhereItStopped() throws {
    let whole = try Data(contentsOf: ModelFolder().tokenizer)
    let hub = try Scratch()
    try hub.write(whole.prefix(1000), to: "tagbench/siglip2/tokenizer.model.part")
    // The hub's own first bytes are wrong, so only a resumed download has the pinned digest.
    try hub.write(Data(count: 1000) + whole.dropFirst(1000), to: "\(Self.published)/tokenizer.model")
    #expect(try setUp(in: hub).errors.contains("could not download"))
    #expect(try Data(contentsOf: hub["tagbench/siglip2/tokenizer.model"]) == whole)
  }
}
