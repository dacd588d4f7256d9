internal import COnnxRuntime
import Foundation
import Imaging

/// A loaded model that takes one picture, for use by one thread at a time.
final class OnnxModel {
  private let session: OpaquePointer
  private let file: URL

  /// How each plane's levels, from 0 to 1, are shifted and scaled; in the models' order of blue, green, red.
  struct Normalization {
    var mean: [Float]
    var deviation: [Float]
  }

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
    on picture: Bitmap, _ normalization: Normalization, rowLength: Int,
    body: (UnsafeBufferPointer<Float>) -> Result
  ) throws -> Result {
    var shape = OnnxShape()
    let planes = Self.planes(of: picture, normalization)
    guard let output = onnx_run(session, planes, picture.width, picture.height, &shape) else {
      throw Failure(description: "\(file.path) failed: \(OnnxRuntime.lastFailure)")
    }
    guard shape.last_dimension == rowLength else {
      throw Failure(
        description: "\(file.path) gives rows of \(shape.last_dimension) values, not \(rowLength)")
    }
    return body(UnsafeBufferPointer(start: output, count: shape.count))
  }

  private static func planes(of picture: Bitmap, _ normalization: Normalization) -> [Float] {
    let (area, channels) = (picture.width * picture.height, picture.channels)
    return [Float](unsafeUninitializedCapacity: 3 * area) { planes, initialized in
      picture.pixels.withUnsafeBufferPointer { pixels in
        for plane in 0..<3 {
          let channel = channels == 3 ? 2 - plane : 0
          let gain = 1 / (255 * normalization.deviation[plane])
          let offset = normalization.mean[plane] / normalization.deviation[plane]
          for index in 0..<area {
            planes[plane &* area &+ index] = Float(pixels[index &* channels &+ channel]) * gain - offset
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
