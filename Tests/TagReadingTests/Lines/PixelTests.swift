import Imaging
import TestSupport
import Testing

@testable import TagReading

struct PixelTests {
  private func noise(seed: UInt64, _ pixel: (inout TestRandom) -> UInt8) -> Bitmap {
    var random = TestRandom(seed: seed)
    let width = Int.random(in: 12...140, using: &random)
    let height = Int.random(in: 12...40, using: &random)
    return Bitmap(
      width: width, height: height, channels: 1, pixels: (0..<width * height).map { _ in pixel(&random) })
  }

  private func window(around index: Int, across: Int, down: Int, in bitmap: Bitmap) -> [Int] {
    let (y, x) = index.quotientAndRemainder(dividingBy: bitmap.width)
    let columns = max(0, x - across)...min(bitmap.width - 1, x + across)
    return (max(0, y - down)...min(bitmap.height - 1, y + down)).flatMap { row in
      columns.map { row * bitmap.width + $0 }
    }
  }

  @Test(arguments: 0..<8)
  func dilationIsTheMaximumOfEachWindow(radius: Int) {
    let bitmap = noise(seed: UInt64(radius)) { UInt8.random(in: 0...255, using: &$0) }
    let expected = bitmap.pixels.indices.compactMap { index in
      window(around: index, across: radius, down: 2, in: bitmap).map { bitmap.pixels[$0] }.max()
    }
    #expect(bitmap.dilated(by: (radius, 2)).pixels == expected)
  }

  @Test(arguments: 0..<20)
  func blobsAreWhatFloodFillingFinds(seed: Int) {
    let mask = noise(seed: UInt64(seed)) { $0.chance(0.4) ? 255 : 0 }
    var unseen = Set(mask.pixels.indices.filter { mask.pixels[$0] != 0 })
    var expected: Set<Set<Int>> = []
    while let start = unseen.popFirst() {
      var region = Set([start])
      var frontier = [start]
      while let index = frontier.popLast() {
        frontier += window(around: index, across: 1, down: 1, in: mask).compactMap { unseen.remove($0) }
        region.formUnion(frontier)
      }
      expected.insert(region)
    }
    let blobs = Blobs(in: mask)
    let found = blobs.all.map { blob in
      var region: Set<Int> = []
      blobs.forEachRun(of: blob) { region.formUnion($0.indices(width: mask.width)) }
      return region
    }
    #expect(Set(found) == expected)
  }

  @Test(arguments: [1, 63, 64, 65, 128])
  func aRunMayFillItsRow(width: Int) {
    let mask = Bitmap(width: width, height: 2) { $0.initialize(repeating: 255) }
    #expect(Blobs(in: mask).all.map(\.columns) == [0..<width])
  }

  @Test(arguments: 0..<8)
  func aRunsSumIsThatOfItsPixels(seed: Int) {
    let bitmap = noise(seed: UInt64(seed)) { UInt8.random(in: 200...255, using: &$0) }
    let runs = (0..<Int32(bitmap.width)).flatMap { start in
      [0, Int32(bitmap.height - 1)].map { Blobs.Run(row: $0, start: start, end: Int32(bitmap.width)) }
    }
    let expected = runs.map { bitmap.pixels[$0.indices(width: bitmap.width)].reduce(0) { $0 + Int($1) } }
    #expect(runs.map(bitmap.sum(over:)) == expected)
  }

  @Test(arguments: 1..<30)
  func aQuantileIsWhatSortingFinds(count: Int) {
    var random = TestRandom(seed: UInt64(count))
    let values = (0..<count).map { _ in Double(Int.random(in: 0..<12, using: &random)) }
    let shares = (0..<count).map { Double($0) / Double(max(count - 1, 1)) }
    #expect(shares.map(values.quantile) == values.sorted())
  }

  @Test func samplesBlendThePixelsAndRepeatThemBeyondTheEdges() {
    let bitmap = Bitmap(width: 2, height: 2, channels: 1, pixels: [0, 100, 40, 140])
    let box = LineBox(
      rectangle: TurnedRectangle(center: SIMD2(1, 1), width: 2, height: 2), polarity: .lightOnDark)
    let samples = Pyramid.Level(bitmap: bitmap, scale: 1).sample(box, columns: 3, rows: 3, step: SIMD2(9, 9))
    #expect(samples.values == [0, 50, 100, 20, 70, 120, 40, 90, 140])
  }

  @Test func inkIgnoresAShadowsEdge() {
    let row =
      [UInt8](repeating: 200, count: 10) + [100, 100] + repeatElement(200, count: 10)
      + repeatElement(60, count: 12)
    let ink = Ink(
      in: Bitmap(width: row.count, height: 1, channels: 1, pixels: row), polarity: .darkOnLight, radius: 4)
    #expect(row.indices.filter { ink.mask.pixels[$0] != 0 } == [10, 11])
  }
}
