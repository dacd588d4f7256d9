internal import COnnxRuntime
import Foundation
import Imaging

/// A loaded model that takes one picture, for use by one thread at a time.
final class OnnxModel {
  private let session: OpaquePointer
  private let file: URL

  init(_ file: URL) throws(EngineUnavailable) {
    guard let session = onnx_open(try OnnxRuntime.shared.get().handle, file.path) else {
      throw ModelFiles.unusable(file, because: OnnxRuntime.lastFailure)
    }
    self.session = session
    self.file = file
  }

  deinit { onnx_close(session) }

  func metadata(_ key: String) -> String? {
    guard let value = onnx_metadata(session, key) else { return nil }
    defer { free(value) }
    return String(cString: value)
  }

  /// Runs the model and lends `body` its output, which must come in rows of `rowLength` values.
  func run<Result>(
    on picture: Bitmap, rowLength: Int,
    body: (UnsafeBufferPointer<Float>) -> Result
  ) throws -> Result {
    var shape = OnnxShape()
    let planes = Self.planes(of: picture)
    guard let output = onnx_run(session, planes, picture.width, picture.height, &shape) else {
      throw Failure(description: "\(file.path) failed: \(OnnxRuntime.lastFailure)")
    }
    guard shape.last_dimension == rowLength else {
      throw Failure(
        description: "\(file.path) gives rows of \(shape.last_dimension) values, not \(rowLength)")
    }
    return body(UnsafeBufferPointer(start: output, count: shape.count))
  }

  /// Blue, green and red, each from -1 to 1.
  private static func planes(of picture: Bitmap) -> [Float] {
    let (area, channels) = (picture.width * picture.height, picture.channels)
    return [Float](unsafeUninitializedCapacity: 3 * area) { planes, initialized in
      picture.pixels.withUnsafeBufferPointer { pixels in
        for plane in 0..<3 {
          let channel = channels == 3 ? 2 - plane : 0
          for index in 0..<area {
            planes[plane &* area &+ index] = Float(pixels[index &* channels &+ channel]) * (2 / 255) - 1
          }
        }
      }
      initialized = 3 * area
    }
  }

  private struct Failure: Error, CustomStringConvertible {
    var description: String
  }
}
