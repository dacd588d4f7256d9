/// Reads a photo's EXIF metadata.
package enum Exif {
  static let signature = "Exif\0\0"
  private static let orientationTag = 0x0112
  private static let entryLength = 12
  /// The length of a value by its TIFF type: byte, short and long.
  private static let valueLengths = [1: 1, 3: 2, 4: 4]

  /// The orientation in an EXIF block, with or without its signature; `nil` if it is absent or malformed.
  package static func orientation(in block: ArraySlice<UInt8>) -> Orientation? {
    let isSigned = block.starts(with: signature.utf8)
    var tiff = ByteReader(bytes: block.dropFirst(isSigned ? signature.utf8.count : 0))
    tiff.isBigEndian = tiff.has("MM\0*", at: 0)
    guard tiff.isBigEndian || tiff.has("II*\0", at: 0),
      let directory = tiff.number(at: 4, count: 4), let entryCount = tiff.number(at: directory, count: 2)
    else { return nil }

    let entries = (0..<entryCount).lazy.map { directory + 2 + $0 * entryLength }
    guard let entry = entries.first(where: { tiff.number(at: $0, count: 2) == orientationTag }),
      let type = tiff.number(at: entry + 2, count: 2), let length = valueLengths[type]
    else { return nil }
    return tiff.number(at: entry + 8, count: length).flatMap(Orientation.init)
  }
}
