import Foundation

/// A decoded photo file.
package struct Photo: Sendable {
  private static let thumbnailQuality = 70

  /// The upright picture, perhaps smaller than the file's.
  package let bitmap: Bitmap
  /// The upright width at full size.
  package let fullWidth: Int
  /// The upright height at full size.
  package let fullHeight: Int

  /// Decodes a JPEG, PNG, WebP or HEIC file, halving it as often as leaves it `longSide` pixels long.
  package init(decoding file: Data, longSide: Int, gray: Bool = false) throws(PhotoError) {
    guard file.count <= PhotoLimits.fileBytes else { throw .fileTooLarge(bytes: file.count) }
    let bytes = [UInt8](file)
    let format = try PhotoFormat(of: bytes)
    let orientation = try format.orientation(ofWholeFile: bytes)
    let decoder = try PixelDecoder(bytes, format: format)
    let width = decoder.width
    let height = decoder.height

    var shrink = 1
    while max(width, height) / (2 * shrink) >= max(1, longSide) { shrink *= 2 }
    bitmap = try decoder.bitmap(shrink: shrink, gray: gray).applying(orientation)
    fullWidth = orientation.swapsSides ? height : width
    fullHeight = orientation.swapsSides ? width : height
  }

  /// An upright JPEG of a photo file, at most `longSide` pixels long and without its metadata.
  package static func thumbnail(of file: Data, longSide: Int) throws(PhotoError) -> Data {
    let photo = try Photo(decoding: file, longSide: longSide)
    return try photo.bitmap.fitted(longSide: longSide).jpeg(quality: thumbnailQuality)
  }
}
