import Imaging

/// The horizontal runs of a mask's non-zero pixels, row by row.
struct MaskRuns {
  let all: [Blobs.Run]
  /// The indices of each row's runs.
  private let rows: [Range<Int>]

  /// Scans a mask whose pixels are 0 or 255.
  init(in mask: Bitmap) {
    var all: [Blobs.Run] = []
    var rows: [Range<Int>] = []
    mask.pixels.withUnsafeBytes { pixels in
      withUnsafeTemporaryAllocation(of: Int32.self, capacity: mask.width + 1) { edges in
        for row in 0..<mask.height {
          let rowPixels = UnsafeRawBufferPointer(rebasing: pixels[row * mask.width..<(row + 1) * mask.width])
          let count = Self.findEdges(in: rowPixels, into: edges) / 2
          rows.append(all.count..<all.count + count)
          all += (0..<count).lazy.map {
            Blobs.Run(row: Int32(row), start: edges[2 &* $0], end: edges[2 &* $0 &+ 1])
          }
        }
      }
    }
    self.all = all
    self.rows = rows
  }

  /// The label of each run's connected component, counted in the order of the components' first runs.
  func labels() -> (labels: [Int32], count: Int) {
    var parents = Array(0..<Int32(all.count))
    var count: Int32 = 0
    parents.withUnsafeMutableBufferPointer { parents in
      for (above, row) in zip(rows, rows.dropFirst()) { join(row, to: above, parents: parents) }
      // A parent comes before its children, so one pass can replace each by its label.
      for index in parents.indices {
        let parent = Int(parents[index])
        parents[index] = parent == index ? count : parents[parent]
        count &+= parent == index ? 1 : 0
      }
    }
    return (parents, Int(count))
  }

  /// Joins the runs of two rows that touch, in a union-find forest.
  private func join(_ row: Range<Int>, to rowAbove: Range<Int>, parents: UnsafeMutableBufferPointer<Int32>) {
    func root(of run: Int) -> Int {
      var index = run
      while Int(parents[index]) != index {
        parents[index] = parents[Int(parents[index])]
        index = Int(parents[index])
      }
      return index
    }

    var lower = row.lowerBound
    var upper = rowAbove.lowerBound
    while lower < row.upperBound, upper < rowAbove.upperBound {
      let above = all[upper]
      let below = all[lower]
      if max(above.start, below.start) <= min(above.end, below.end) {
        let one = root(of: upper)
        let other = root(of: lower)
        parents[max(one, other)] = Int32(truncatingIfNeeded: min(one, other))
      }
      let upperEndsFirst = above.end < below.end
      upper &+= upperEndsFirst ? 1 : 0
      lower &+= upperEndsFirst ? 0 : 1
    }
  }

  /// Writes the columns at which a row's runs start and end, in turn, and returns how many there are.
  private static func findEdges(
    in pixels: UnsafeRawBufferPointer, into edges: UnsafeMutableBufferPointer<Int32>
  ) -> Int {
    var count = 0
    var previousPixel: UInt64 = 0
    for start in stride(from: 0, through: pixels.count, by: UInt64.bitWidth) {
      let block = bits(of: pixels, from: start)
      var changes = block ^ (block << 1 | previousPixel)
      previousPixel = block >> (UInt64.bitWidth - 1)
      while changes != 0 {
        edges[count] = Int32(truncatingIfNeeded: start &+ changes.trailingZeroBitCount)
        count &+= 1
        changes &= changes &- 1
      }
    }
    return count
  }

  /// One bit for each of 64 pixels, the first lowest; those beyond the row are 0.
  private static func bits(of pixels: UnsafeRawBufferPointer, from start: Int) -> UInt64 {
    let count = min(UInt64.bitWidth, pixels.count - start)
    var bits: UInt64 = 0
    var offset = 0
    while offset &+ 8 <= count {
      // Byte n keeps only its bit n, and the product adds up all eight in the top byte.
      let eight = pixels.loadUnaligned(fromByteOffset: start &+ offset, as: UInt64.self).littleEndian
      let packed = ((eight & 0x8040_2010_0804_0201) &* 0x0101_0101_0101_0101) >> 56
      bits |= packed &<< offset
      offset &+= 8
    }
    for rest in offset..<count { bits |= UInt64(pixels[start &+ rest] & 1) &<< rest }
    return bits
  }
}
