/// The largest photo that is decoded; a larger one is refused before its pixels are allocated.
package enum PhotoLimits {
  package static let fileBytes = 200_000_000
  package static let pixels = 120_000_000
  /// Each scan of a progressive JPEG is a pass over all its pixels; encoders write about ten.
  package static let jpegScans = 100
}
