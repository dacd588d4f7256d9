import Foundation
import Imaging
import Inference

/// The files of the two PP-OCR models, in either layout that a models folder may have.
struct ModelFiles: Equatable {
  var detection: URL
  var recognition: URL
  /// The configuration that lists the recognition model's characters; `nil` where the model holds them.
  var alphabet: URL?

  private static let setUp = EngineUnavailable.command("setup-neural")
  private static let remedy = "Download them with \(setUp), or name their folder with --models."

  /// Blue, green and red, each from -1 to 1. The detection model reads tags better so than with the ImageNet
  /// normalisation that its publisher uses.
  static let normalisation = InputNormalisation(
    channels: [2, 1, 0], means: [0.5, 0.5, 0.5], deviations: [0.5, 0.5, 0.5])

  /// Each file by its part in the engine.
  var byRole: [String: URL] {
    var files = ["detection model": detection, "recognition model": recognition]
    files["alphabet"] = alphabet
    return files
  }

  /// Looks in `folder`, or else in the one that `TAGBENCH_MODELS` names, or else where set-up puts them.
  static func find(in folder: URL?) throws(EngineUnavailable) -> ModelFiles {
    let named = UserFolder.setting("TAGBENCH_MODELS").map { URL(filePath: $0) }
    let folder = folder ?? named ?? UserFolder.url.appending(path: "models")
    func file(_ path: String) -> URL { folder.appending(path: path) }
    let layouts = [
      ModelFiles(
        detection: file("det/inference.onnx"), recognition: file("rec/inference.onnx"),
        alphabet: file("rec/inference.yml")),
      ModelFiles(detection: file("PP-OCRv6_det_small.onnx"), recognition: file("PP-OCRv6_rec_small.onnx")),
    ]
    if let whole = layouts.first(where: \.missing.isEmpty) { return whole }
    let begun = layouts.first { $0.missing.count < $0.byRole.count } ?? layouts[0]
    throw EngineUnavailable(
      "The neural engine needs its models, and cannot find \(begun.missing.joined(separator: ", "))",
      remedy: remedy)
  }

  static func contents(of file: URL) throws(EngineUnavailable) -> Data {
    do {
      return try Data(contentsOf: file)
    } catch {
      throw unusable(file, because: "\(error)")
    }
  }

  /// Loads the contents of a model's `file`, which may have been edited.
  static func load(_ model: Data, from file: URL) throws(EngineUnavailable) -> OnnxModel {
    let runtime = try runtime()
    do {
      return try OnnxModel(model, of: file, runtime: runtime)
    } catch {
      throw unusable(file, because: error.description)
    }
  }

  static func runtime() throws(EngineUnavailable) -> OnnxRuntime {
    try OnnxRuntime.shared(for: "The neural engine", setUp: setUp)
  }

  static func unusable(_ file: URL, because reason: String) -> EngineUnavailable {
    EngineUnavailable(
      "The neural engine needs its models, and cannot use \(file.path): \(reason)", remedy: remedy)
  }

  private var missing: [String] {
    byRole.values.map(\.path).filter { !FileManager.default.isReadableFile(atPath: $0) }.sorted()
  }
}
