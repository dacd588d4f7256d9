import Imaging

/// The 8-connected components of a mask's non-zero pixels, each a list of horizontal runs.
///
/// Leptonica's `pixConnComp` finds the same ones several times more slowly, and does not give their runs.
struct Blobs {
  struct Run {
    var row: Int32
    var start: Int32
    var end: Int32

    /// Where its pixels lie in a bitmap of the given width.
    func indices(width: Int) -> Range<Int> { Int(row) &* width &+ Int(start)..<Int(row) &* width &+ Int(end) }
  }

  struct Blob {
    var left: Int32
    var top: Int32
    var right: Int32
    var bottom: Int32
    var area: Int32 = 0
    fileprivate var lastRun: Int32 = -1

    var width: Int { Int(right - left) }
    var height: Int { Int(bottom - top) }
    var aspect: Double { Double(width) / Double(height) }
    /// The share of its box that it covers.
    var fill: Double { Double(area) / Double(width * height) }
    var columns: Range<Int> { Int(left)..<Int(right) }
    var rows: Range<Int> { Int(top)..<Int(bottom) }
  }

  private(set) var all: [Blob] = []
  private let runs: [Run]
  /// For each run, the run of the same blob that comes before it, or -1.
  private let earlierRuns: [Int32]

  /// Labels a mask whose pixels are 0 or 255.
  init(in mask: Bitmap) {
    let maskRuns = MaskRuns(in: mask)
    let (labels, count) = maskRuns.labels()
    let runs = maskRuns.all
    var all = [Blob](repeating: Blob(left: .max, top: .max, right: 0, bottom: 0), count: count)
    earlierRuns = all.withUnsafeMutableBufferPointer { all in
      runs.indices.map { index in
        let label = Int(labels[index])
        let earlier = all[label].lastRun
        all[label].add(runs[index], at: index)
        return earlier
      }
    }
    self.all = all
    self.runs = runs
  }

  /// Visits the runs of a blob from the last to the first.
  @inline(__always)
  func forEachRun(of blob: Blob, _ body: (Run) -> Void) {
    var index = Int(blob.lastRun)
    while index >= 0 {
      body(runs[index])
      index = Int(earlierRuns[index])
    }
  }
}

extension Blobs.Blob {
  fileprivate mutating func add(_ run: Blobs.Run, at index: Int) {
    left = min(left, run.start)
    right = max(right, run.end)
    top = min(top, run.row)
    bottom = run.row &+ 1
    area &+= run.end &- run.start
    lastRun = Int32(truncatingIfNeeded: index)
  }
}

extension Blobs {
  /// The sum of a blob's pixels in a gray bitmap of the mask's size.
  func sum(of bitmap: Bitmap, over blob: Blob) -> Int {
    var total = 0
    forEachRun(of: blob) { total &+= bitmap.sum(over: $0) }
    return total
  }
}

extension Bitmap {
  /// The sum of a run's pixels.
  @inline(__always)
  func sum(over run: Blobs.Run) -> Int {
    let indices = run.indices(width: width)
    return pixels.withUnsafeBytes { pixels in
      // Most runs are short, and adding eight pixels at once spares them a loop of unforeseeable length.
      var total = 0
      var index = indices.lowerBound
      while index < indices.upperBound, index &+ 8 <= pixels.count {
        let unwanted = 8 &* Swift.max(0, index &+ 8 &- indices.upperBound)
        let eight = pixels.loadUnaligned(fromByteOffset: index, as: UInt64.self).littleEndian &<< unwanted
        let pairs = (eight & 0x00FF_00FF_00FF_00FF) &+ (eight >> 8 & 0x00FF_00FF_00FF_00FF)
        total &+= Int(truncatingIfNeeded: (pairs &* 0x0001_0001_0001_0001) >> 48)
        index &+= 8
      }
      while index < indices.upperBound {
        total &+= Int(pixels[index])
        index &+= 1
      }
      return total
    }
  }
}
