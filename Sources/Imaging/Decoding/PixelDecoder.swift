internal import CImageCodecs

/// Decodes one file, whose stated size it has checked against the limit.
struct PixelDecoder {
  /// More zero bytes than an encoder pads its data with.
  private static let suspectZeros = 32
  /// libjpeg skips most of its work when it shrinks, by up to this factor.
  private static let greatestJPEGShrink = 8

  private var bytes: [UInt8]
  private let format: PhotoFormat
  private var size = CodecSize()

  /// How much of a progressive JPEG's DCT coefficients may stay in memory. More go to a temporary file.
  var coefficientBytes = 150_000_000

  var width: Int { size.width }
  var height: Int { size.height }

  init(_ bytes: [UInt8], format: PhotoFormat) throws(PhotoError) {
    self.bytes = bytes
    self.format = format
    var size = CodecSize()
    try call { file, error in
      switch format {
      case .jpeg: codec_jpeg_measure(file, &size, &error)
      case .png: codec_png_measure(file, &size, &error)
      case .webp: codec_webp_measure(file, &size, &error)
      case .heic: HeifLibrary.newest.map { codec_heif_measure($0.handle, file, &size, &error) } ?? false
      }
    }
    self.size = size
    guard width > 0, height > 0 else { throw .damaged(format, detail: "it has no pixels") }
    guard width <= PhotoLimits.pixels / height else { throw .tooManyPixels(width: width, height: height) }
  }

  /// The stored pixels at one `shrink`th of their size, where `shrink` is a power of two.
  func bitmap(shrink: Int, gray: Bool) throws(PhotoError) -> Bitmap {
    let target = size.shrunk(by: shrink)
    let decoded: Bitmap
    if format == .jpeg {
      let shrink = min(shrink, Self.greatestJPEGShrink)
      let channels = gray ? 1 : 3
      let size = size.shrunk(by: shrink)
      let pixels = try pixels(shrink: shrink, channels: channels)
      decoded = Bitmap(width: size.width, height: size.height, channels: channels, pixels: pixels)
    } else {
      let rgba = try pixels(shrink: 1, channels: 4)
      if format == .webp, endsInUnusedZeros(decodedAs: rgba) { throw .zeroed(format) }
      decoded = Bitmap(flattening: rgba, width: width, height: height)
    }
    return (gray ? decoded.gray : decoded).resized(width: target.width, height: target.height)
  }

  /// Whether a WebP's picture data ends in zeros that make no difference to its pixels.
  ///
  /// libwebp decodes any zeros. Those that stand for a flat area are needed to the last few, and those that took the
  /// place of lost data are not.
  private func endsInUnusedZeros(decodedAs rgba: [UInt8]) -> Bool {
    guard let data = Container.webpPicture(bytes) else { return false }
    let end = data.suffix(Self.suspectZeros)
    guard end.count == Self.suspectZeros, end.allSatisfy({ $0 == 0 }) else { return false }
    var altered = self
    for index in end.indices { altered.bytes[index] = .max }
    return (try? altered.pixels(shrink: 1, channels: 4)) == rgba
  }

  private func pixels(shrink: Int, channels: Int) throws(PhotoError) -> [UInt8] {
    let size = size.shrunk(by: shrink)
    var pixels = [UInt8](repeating: 0, count: size.width * size.height * channels)
    try call { file, error in
      pixels.withUnsafeMutableBufferPointer { buffer in
        guard let start = buffer.baseAddress else { return false }
        let image = CodecImage(pixels: start, size: size, channels: channels)
        return switch format {
        case .jpeg: codec_jpeg_decode(file, shrink, coefficientBytes, image, &error)
        case .png: codec_png_decode(file, image, &error)
        case .webp: codec_webp_decode(file, image, &error)
        case .heic: HeifLibrary.newest.map { codec_heif_decode($0.handle, file, image, &error) } ?? false
        }
      }
    }
    return pixels
  }

  private func call(_ codec: (CodecFile, inout CodecError) -> Bool) throws(PhotoError) {
    var error = CodecError()
    let done = bytes.withUnsafeBufferPointer { buffer in
      buffer.baseAddress.map { codec(CodecFile(bytes: $0, count: buffer.count), &error) } ?? false
    }
    if !done { throw failure(error.text) }
  }

  private func failure(_ detail: String) -> PhotoError {
    guard format == .heic else { return .damaged(format, detail: detail) }
    guard let library = HeifLibrary.newest else { return .heifLibraryMissing }
    guard library.hasDecoder else { return .heifDecoderMissing }
    return library.isOlder(than: HeifLibrary.versionForCurrentPhones)
      ? .heifLibraryTooOld(version: library.version, detail: detail) : .damaged(format, detail: detail)
  }
}

extension CodecSize {
  fileprivate func shrunk(by factor: Int) -> CodecSize {
    CodecSize(width: (width + factor - 1) / factor, height: (height + factor - 1) / factor)
  }
}
