internal import CImageCodecs

/// The C libraries that decode photos.
package enum ImageLibraries {
  /// Each library's version by its name, since another version may give other pixels.
  package static var versions: [String: String] {
    [
      "libjpeg-turbo": String(cString: codec_jpeg_version()),
      "libpng": String(cString: codec_png_version()),
      "libwebp": [16, 8, 0].map { String(codec_webp_version() >> $0 & 0xFF) }.joined(separator: "."),
      "libheif": HeifLibrary.newest?.version ?? "none",
    ]
  }
}
