/// Walks the segments of photo files without decoding them, and throws where one runs past the end.
enum Container {
  private enum Marker {
    static let endOfImage: UInt8 = 0xD9
    static let startOfScan: UInt8 = 0xDA
    static let exif: UInt8 = 0xE1

    /// False for stuffed bytes, fill bytes and restart markers, which stand among a scan's data.
    static func startsSegment(_ code: UInt8) -> Bool { code >= 0xC0 && code != 0xFF && code & 0xF8 != 0xD0 }
  }

  static func jpegExif(_ bytes: [UInt8]) throws(PhotoError) -> ArraySlice<UInt8>? {
    let file = ByteReader(bytes: bytes[...])
    var exif: ArraySlice<UInt8>?
    var (offset, scans) = (2, 0)
    while offset + 1 < bytes.count {
      guard bytes[offset] == 0xFF, Marker.startsSegment(bytes[offset + 1]) else {
        offset += 1
        continue
      }
      let marker = bytes[offset + 1]
      if marker == Marker.endOfImage { return exif }
      guard let length = file.number(at: offset + 2, count: 2) else { break }
      if marker == Marker.exif, exif == nil, file.has(Exif.signature, at: offset + 4) {
        exif = file.slice(at: offset + 4, count: length - 2)
      }
      if marker == Marker.startOfScan { scans += 1 }
      guard scans <= PhotoLimits.jpegScans else {
        throw .damaged(.jpeg, detail: "it has more than the limit of \(PhotoLimits.jpegScans) scans")
      }
      offset += 2 + length
    }
    throw .truncated(.jpeg)
  }

  static func pngExif(_ bytes: [UInt8]) throws(PhotoError) -> ArraySlice<UInt8>? {
    let file = ByteReader(bytes: bytes[...])
    var exif: ArraySlice<UInt8>?
    var offset = 8
    while let length = file.number(at: offset, count: 4) {
      if file.has("IEND", at: offset + 4) { return exif }
      if file.has("eXIf", at: offset + 4) { exif = file.slice(at: offset + 8, count: length) }
      offset += 12 + length
    }
    throw .truncated(.png)
  }

  static func webpExif(_ bytes: [UInt8]) throws(PhotoError) -> ArraySlice<UInt8>? {
    let file = ByteReader(bytes: bytes[...], isBigEndian: false)
    guard let total = file.number(at: 4, count: 4), 8 + total <= file.count else { throw .truncated(.webp) }
    var offset = 12
    while let length = file.number(at: offset + 4, count: 4) {
      if file.has("EXIF", at: offset) { return file.slice(at: offset + 8, count: length) }
      offset += 8 + length + length % 2
    }
    return nil
  }

  /// Checks a HEIC file as far as its description and its picture data; phones append other things.
  static func checkBoxes(_ bytes: [UInt8]) throws(PhotoError) {
    let file = ByteReader(bytes: bytes[...])
    var awaited = ["meta", "mdat"]
    var offset = 0
    while !awaited.isEmpty {
      // A length of 1 announces a longer field, and 0 means the rest of the file.
      let stated = file.number(at: offset, count: 4)
      if stated == 0 { return }
      guard let length = stated == 1 ? file.number(at: offset + 8, count: 8) : stated,
        length <= file.count - offset
      else { throw .truncated(.heic) }
      guard length >= 8 else { throw .damaged(.heic, detail: "a box is shorter than its own header") }
      awaited.removeAll { file.has($0, at: offset + 4) }
      offset += length
    }
  }
}
