internal import CImageCodecs

extension CodecError {
  /// The library's message on one line of plain characters, since it may quote bytes of the file.
  var text: String {
    withUnsafeBytes(of: message) { bytes in
      String(decoding: bytes.prefix { $0 != 0 }.filter { (0x20..<0x7F).contains($0) }, as: UTF8.self)
    }
  }
}
