import Foundation
import Imaging
import Inference

/// The publisher's files of google/siglip2-base-patch16-224, as scripts/setup-garment-model downloads and verifies them.
package struct ModelFolder: Sendable {
  private static let setUp = EngineUnavailable.command("setup-garment-model")
  private static let weightsBytes = 1_500_800_904
  private static let tokenizerBytes = 4_241_003

  let weights: URL
  let tokenizer: URL

  /// The folder that `TAGBENCH_GARMENT_MODEL` names, or else the one that set-up fills.
  package static var usual: URL {
    UserFolder.setting("TAGBENCH_GARMENT_MODEL").map { URL(filePath: $0) }
      ?? UserFolder.url.appending(path: "siglip2")
  }

  /// Throws unless both files are there and whole.
  package init(_ folder: URL = usual) throws(EngineUnavailable) {
    weights = try Self.file("model.safetensors", in: folder, bytes: Self.weightsBytes)
    tokenizer = try Self.file("tokenizer.model", in: folder, bytes: Self.tokenizerBytes)
  }

  static func runtime() throws(EngineUnavailable) -> OnnxRuntime {
    try OnnxRuntime.shared(for: "The image model", setUp: setUp)
  }

  func fingerprint() throws(EngineUnavailable) -> String {
    do {
      return try Checkpoint(weights).fingerprint()
    } catch {
      throw Self.unusable(weights, because: "\(error)")
    }
  }

  /// Loads the graph that `build` makes of the weights.
  func load(_ build: (Checkpoint) throws -> Data) throws(EngineUnavailable) -> OnnxModel {
    let runtime = try Self.runtime()
    // The runtime follows no link out of a model's folder, and Hugging Face's cache is made of such links.
    let file = weights.resolvingSymlinksInPath()
    do {
      return try OnnxModel(build(Checkpoint(file)), of: file, runtime: runtime)
    } catch {
      throw Self.unusable(weights, because: "\(error)")
    }
  }

  static func unusable(_ file: URL, because reason: String) -> EngineUnavailable {
    EngineUnavailable(
      "The image model cannot use \(file.path): \(reason)", remedy: "Download it with \(setUp).")
  }

  private static func file(_ name: String, in folder: URL, bytes: Int) throws(EngineUnavailable) -> URL {
    let file = folder.appending(path: name)
    guard let found = try? file.resolvingSymlinksInPath().resourceValues(forKeys: [.fileSizeKey]).fileSize
    else { throw unusable(file, because: "there is no such file") }
    guard found == bytes else {
      throw unusable(file, because: "it has \(found) bytes, and SigLIP 2's has \(bytes)")
    }
    return file
  }
}
