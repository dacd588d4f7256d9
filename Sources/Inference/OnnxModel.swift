internal import COnnxRuntime
import Foundation

/// A loaded model of one input and one output, for use by one thread at a time.
package final class OnnxModel {
  /// The numbers that a model is given, row by row.
  package struct Input {
    fileprivate let values: [Float]
    fileprivate let shape: [Int64]

    package init(_ values: [Float], shape: [Int]) {
      self.values = values
      self.shape = shape.map(Int64.init)
    }
  }

  private let session: OpaquePointer
  private let file: URL

  /// Loads a serialised `model`. Errors name `file`, which it was made from, and external data lies beside that.
  package init(_ model: Data, of file: URL, runtime: OnnxRuntime) throws(InferenceError) {
    let folder = file.deletingLastPathComponent().path
    let session = model.withUnsafeBytes { onnx_open(runtime.handle, $0.baseAddress, $0.count, folder) }
    guard let session else { throw .last }
    self.session = session
    self.file = file
  }

  deinit { onnx_close(session) }

  /// Runs the model and lends `body` its output, which must come in rows of `rowLength` values.
  package func run<Result>(
    on input: Input, rowLength: Int, body: (UnsafeBufferPointer<Float>) -> Result
  ) throws(InferenceError) -> Result {
    var shape = OnnxShape()
    let output = onnx_run(session, input.values, input.values.count, input.shape, input.shape.count, &shape)
    guard let output else { throw InferenceError(description: "\(file.path) failed: \(InferenceError.last)") }
    guard shape.last_dimension == rowLength else {
      throw InferenceError(
        description: "\(file.path) gives rows of \(shape.last_dimension) values, not \(rowLength)")
    }
    return body(UnsafeBufferPointer(start: output, count: shape.count))
  }
}
