import Foundation

/// The optional models. A program that a test starts finds none, unless it is given one of these environments.
///
/// So no test's time or outcome depends on what happens to be installed.
package enum InstalledModels {
  /// Lets the program find the neural engine's models; `nil` if `TAGBENCH_MODELS` names none.
  package static let neural = environment["TAGBENCH_MODELS"].map { ["TAGBENCH_MODELS": $0] }

  /// Lets the program find the image model; `nil` if it is not installed.
  package static let image: [String: String]? = {
    let data = environment["XDG_DATA_HOME"] ?? NSHomeDirectory() + "/.local/share"
    let folder = environment["TAGBENCH_GARMENT_MODEL"] ?? data + "/tagbench/siglip2"
    return FileManager.default.fileExists(atPath: folder + "/model.safetensors")
      ? ["TAGBENCH_GARMENT_MODEL": folder] : nil
  }()

  package static var both: [String: String]? { neural.flatMap { neural in image?.merging(neural) { $1 } } }

  static let hidden = ["TAGBENCH_MODELS": "/nonexistent", "TAGBENCH_GARMENT_MODEL": "/nonexistent"]

  private static let environment = ProcessInfo.processInfo.environment
}
