import Imaging

/// How a model wants a picture's colours: as three planes, each centred and scaled.
package struct InputNormalisation: Sendable {
  private let channels: SIMD3<Int>
  private let gains: SIMD3<Float>
  private let offsets: SIMD3<Float>

  /// `channels` gives each plane's index in RGB. Means and deviations are of levels from 0 to 1.
  package init(channels: SIMD3<Int>, means: SIMD3<Float>, deviations: SIMD3<Float>) {
    self.channels = channels
    gains = 1 / (255 * deviations)
    offsets = means / deviations
  }

  package func input(from picture: Bitmap) -> OnnxModel.Input {
    OnnxModel.Input(planes(of: picture), shape: [1, 3, picture.height, picture.width])
  }

  private func planes(of picture: Bitmap) -> [Float] {
    let area = picture.width * picture.height
    let stride = picture.channels
    return [Float](unsafeUninitializedCapacity: 3 * area) { planes, initialized in
      picture.pixels.withUnsafeBufferPointer { pixels in
        for plane in 0..<3 {
          let channel = stride == 3 ? channels[plane] : 0
          let gain = gains[plane]
          let offset = offsets[plane]
          for index in 0..<area {
            planes[plane &* area &+ index] = Float(pixels[index &* stride &+ channel]) * gain - offset
          }
        }
      }
      initialized = 3 * area
    }
  }
}
