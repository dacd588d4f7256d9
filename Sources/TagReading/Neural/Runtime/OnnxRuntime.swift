internal import COnnxRuntime
import Foundation
import Imaging

/// The ONNX Runtime library, loaded the first time that it is asked for.
struct OnnxRuntime: @unchecked Sendable {
  /// A table of thread-safe functions that never changes once loaded.
  let handle: OpaquePointer

  static let shared: Result<OnnxRuntime, EngineUnavailable> = {
    let name = "libonnxruntime.so.1"
    let installed = UserFolder.url.appending(path: "onnxruntime/lib/\(name)").path
    let usual = FileManager.default.fileExists(atPath: installed) ? installed : name
    guard let handle = onnx_load(UserFolder.setting("TAGBENCH_ONNXRUNTIME") ?? usual) else {
      return .failure(
        EngineUnavailable(
          "The neural engine needs ONNX Runtime: \(lastFailure)",
          remedy: "Install it with \(ModelFiles.setUp); a tagbench built without it must then be built again."
        ))
    }
    return .success(OnnxRuntime(handle: handle))
  }()

  static var lastFailure: String { String(cString: onnx_failure()) }

  var version: String { String(cString: onnx_version(handle)) }
}
