internal import COnnxRuntime
import Foundation
import Imaging

/// A loaded model that takes one picture, for use by one thread at a time.
package final class OnnxModel {
  private let session: OpaquePointer
  private let file: URL
  private let levels: InputLevels

  /// Loads a serialised `model`. Errors name `file`, beside which lie any weights that the model does not hold.
  package init(_ model: Data, of file: URL, levels: InputLevels, runtime: OnnxRuntime) throws(InferenceError)
  {
    let folder = file.deletingLastPathComponent().path
    let session = model.withUnsafeBytes { onnx_open(runtime.handle, $0.baseAddress, $0.count, folder) }
    guard let session else { throw .last }
    self.session = session
    self.file = file
    self.levels = levels
  }

  deinit { onnx_close(session) }

  /// Runs the model and lends `body` its output, which must come in rows of `rowLength` values.
  package func run<Result>(
    on picture: Bitmap, rowLength: Int, body: (UnsafeBufferPointer<Float>) -> Result
  ) throws(InferenceError) -> Result {
    var shape = OnnxShape()
    let planes = levels.planes(of: picture)
    guard let output = onnx_run(session, planes, picture.width, picture.height, &shape) else {
      throw InferenceError(description: "\(file.path) failed: \(InferenceError.last)")
    }
    guard shape.last_dimension == rowLength else {
      throw InferenceError(
        description: "\(file.path) gives rows of \(shape.last_dimension) values, not \(rowLength)")
    }
    return body(UnsafeBufferPointer(start: output, count: shape.count))
  }
}
