/// Walks the boxes of a HEIC file without decoding it.
enum HeifContainer {
  private typealias Boxes = [String: ByteReader]

  /// A stretch of the file that belongs to an item.
  private struct Extent {
    let item: Int
    let offset: Int
    let length: Int
  }

  /// HEVC escapes every third zero byte in a row, and only a few more can stand between its units.
  private static let impossibleZeros = 16

  /// Checks the file as far as its description and its picture data; phones append other things.
  static func check(_ bytes: [UInt8]) throws(PhotoError) {
    let file = ByteReader(bytes: bytes[...])
    let boxes = try boxes(in: file, until: ["meta", "mdat"])
    // A description that cannot be followed is left for libheif to judge.
    guard let description = boxes["meta"]?.slice(from: 4),
      let parts = try? Self.boxes(in: description, until: ["iinf", "iloc"]),
      let list = parts["iinf"], let locations = parts["iloc"]
    else { return }
    let pictures = pictureItems(in: list)
    // Items do not overlap, so a file that says otherwise need not be searched more than once over.
    var unsearched = file.count
    for extent in extents(in: locations) where pictures.contains(extent.item) {
      guard let data = file.slice(at: extent.offset, count: extent.length), data.count <= unsearched else {
        continue
      }
      unsearched -= data.count
      if hasImpossibleZeros(data) { throw .zeroed(.heic) }
    }
  }

  /// The contents of the boxes of these types, as far as there are any.
  private static func boxes(in file: ByteReader, until types: [String]) throws(PhotoError) -> Boxes {
    var found: Boxes = [:]
    var offset = 0
    while found.count < types.count {
      // A length of 1 announces a longer field, and 0 means the rest of the file.
      let stated = file.number(at: offset, count: 4)
      if stated == 0 { break }
      guard let length = stated == 1 ? file.number(at: offset + 8, count: 8) : stated,
        length <= file.count - offset
      else { throw .truncated(.heic) }
      let header = stated == 1 ? 16 : 8
      guard let contents = file.slice(at: offset + header, count: length - header) else {
        throw .damaged(.heic, detail: "a box is shorter than its own header")
      }
      for type in types where file.has(type, at: offset + 4) { found[type] = ByteReader(bytes: contents) }
      offset += length
    }
    return found
  }

  /// The items of an `iinf` box that are HEVC pictures or tiles, and not metadata, in which zeros are common.
  private static func pictureItems(in list: ByteReader) -> Set<Int> {
    var items: Set<Int> = []
    var offset = list.number(at: 0, count: 1) == 0 ? 6 : 8
    while let length = list.number(at: offset, count: 4), length >= 8 {
      let idBytes = list.number(at: offset + 8, count: 1) == 3 ? 4 : 2
      let isPicture = list.has("hvc1", at: offset + 14 + idBytes)
      if isPicture, let item = list.number(at: offset + 12, count: idBytes) { items.insert(item) }
      offset += length
    }
    return items
  }

  /// The stretches of the file that an `iloc` box gives to each item, as far as the box can be read.
  private static func extents(in box: ByteReader) -> [Extent] {
    var cursor = 0
    func next(_ count: Int) -> Int {
      defer { cursor += count }
      return box.number(at: cursor, count: count) ?? 0
    }

    let version = next(4) >> 24
    let sizes = next(2)
    let offsetBytes = sizes >> 12
    let lengthBytes = sizes >> 8 & 15
    let baseBytes = sizes >> 4 & 15
    let indexBytes = version == 0 ? 0 : sizes & 15
    let idBytes = version < 2 ? 2 : 4

    var extents: [Extent] = []
    guard lengthBytes > 0 else { return extents }
    for _ in 0..<next(idBytes) {
      guard cursor < box.count else { break }
      let item = next(idBytes)
      let isInFile = version == 0 || next(2) & 15 == 0
      cursor += 2
      let base = next(baseBytes)
      for _ in 0..<next(2) where cursor < box.count {
        cursor += indexBytes
        let offset = base &+ next(offsetBytes)
        let length = next(lengthBytes)
        if isInFile { extents.append(Extent(item: item, offset: offset, length: length)) }
      }
    }
    return extents
  }

  private static func hasImpossibleZeros(_ data: ArraySlice<UInt8>) -> Bool {
    var zeros = 0
    for byte in data {
      zeros = byte == 0 ? zeros + 1 : 0
      if zeros == impossibleZeros { return true }
    }
    return false
  }
}
