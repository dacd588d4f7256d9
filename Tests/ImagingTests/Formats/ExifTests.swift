import Foundation
import TestSupport
import Testing

@testable import Imaging

struct ExifTests {
  @Test func findsTheOrientationInAnyLayout() {
    var random = TestRandom(seed: 1)
    for _ in 0..<500 {
      let orientation = random.pick(Orientation.allCases)
      let block = exifBlock(
        orientation: orientation.rawValue, bigEndian: random.chance(0.5),
        entriesBefore: .random(in: 0...12, using: &random), gap: .random(in: 0...40, using: &random))
      let signature = random.chance(0.5) ? Array(Exif.signature.utf8) : []
      #expect(Exif.orientation(in: ([1, 2, 3] + signature + block).dropFirst(3)) == orientation)
    }
  }

  @Test(arguments: [0, 9, 65_535])
  func ignoresAnUndefinedOrientation(value: Int) {
    #expect(Exif.orientation(in: exifBlock(orientation: value, bigEndian: true)[...]) == nil)
  }

  @Test func aBlockCutShortHasNoOrientation() {
    let block = exifBlock(orientation: 6, bigEndian: false, entriesBefore: 3)
    for length in 0..<block.count - 2 { #expect(Exif.orientation(in: block.prefix(length)) == nil) }
  }

  @Test func neverReadsOutsideADamagedBlock() {
    var random = TestRandom(seed: 2)
    for _ in 0..<5000 {
      var block = exifBlock(orientation: 8, bigEndian: random.chance(0.5), entriesBefore: 2)
      for _ in 0..<3 {
        block[.random(in: block.indices, using: &random)] = random.pick([0, 1, 8, 0x7F, 0xFF])
      }
      let surrounded = block + exifBlock(orientation: 3, bigEndian: true) + block
      #expect(Exif.orientation(in: surrounded.suffix(block.count)) == Exif.orientation(in: block[...]))
      #expect(Exif.orientation(in: surrounded.prefix(block.count)) == Exif.orientation(in: block[...]))
    }
  }

  @Test func pngAndWebPCarryItInChunks() throws {
    let block = exifBlock(orientation: 6, bigEndian: true)
    var png = [UInt8](try oddImage("palette.png"))
    let chunk = [[0, 0, 0, UInt8(block.count)], Array("eXIf".utf8), block, [0, 0, 0, 0]]
    png.insert(contentsOf: chunk.joined(), at: png.count - 12)
    #expect(try PhotoFormat.png.orientation(ofWholeFile: png) == .turnRight)
    let webp = [
      [UInt8](try oddImage("lossy.webp")), Array("EXIF".utf8), [UInt8(block.count), 0, 0, 0], block,
    ]
    #expect(try PhotoFormat.webp.orientation(ofWholeFile: webp.flatMap { $0 }) == .turnRight)
  }
}
