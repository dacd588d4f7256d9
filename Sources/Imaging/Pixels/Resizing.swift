extension Bitmap {
  /// The picture at another size, antialiased when it shrinks and bilinear when it grows.
  package func resized(width newWidth: Int, height newHeight: Int) -> Bitmap {
    guard newWidth != width || newHeight != height else { return self }
    let across = TentFilter(from: width, to: newWidth)
    let down = TentFilter(from: height, to: newHeight)
    let rowLength = width * channels
    // One spare value lets the last pixel be loaded as a vector of four.
    let row = UnsafeMutablePointer<Float>.allocate(capacity: rowLength + 1)
    defer { row.deallocate() }
    return derived(width: newWidth, height: newHeight, channels: channels) { source, target in
      for y in 0..<newHeight {
        row.initialize(repeating: 0, count: rowLength + 1)
        down.blendRows(of: source, length: rowLength, for: y, into: row)
        let output = target + y * newWidth * channels
        if channels == 1 { across.blendGray(row, into: output) } else { across.blendColor(row, into: output) }
      }
    }
  }

  /// The picture in its own proportions, shrunk if it is longer than `longSide`.
  package func fitted(longSide: Int) -> Bitmap {
    let scale = min(1, Double(longSide) / Double(max(width, height)))
    func scaled(_ side: Int) -> Int { max(1, Int((Double(side) * scale).rounded())) }
    return resized(width: scaled(width), height: scaled(height))
  }

  /// The picture without any detail that is finer than about `side` pixels.
  package func blurred(over side: Int) -> Bitmap {
    let small = resized(width: max(1, width / side), height: max(1, height / side))
    return small.resized(width: width, height: height)
  }
}

/// A triangle filter: for each index of a resampled axis, the weights of `taps` consecutive source pixels.
private struct TentFilter {
  private let taps: Int
  private var starts: [Int] = []
  private var weights: [Float]

  init(from sourceCount: Int, to targetCount: Int) {
    let step = Float(sourceCount) / Float(targetCount)
    let radius = max(1, step)
    taps = min(sourceCount, Int((2 * radius).rounded(.up)))
    weights = [Float](repeating: 0, count: targetCount * taps)
    for targetIndex in 0..<targetCount {
      let center = (Float(targetIndex) + 0.5) * step - 0.5
      let start = min(max(0, Int((center - radius).rounded(.down)) + 1), sourceCount - taps)
      var total: Float = 0
      for tap in 0..<taps {
        weights[targetIndex * taps + tap] = max(0, radius - abs(Float(start + tap) - center))
        total += weights[targetIndex * taps + tap]
      }
      for tap in 0..<taps { weights[targetIndex * taps + tap] /= total }
      starts.append(start)
    }
  }

  func blendRows(
    of source: UnsafePointer<UInt8>, length: Int, for targetIndex: Int, into sums: UnsafeMutablePointer<Float>
  ) {
    for tap in 0..<taps {
      let weight = weights[targetIndex * taps + tap]
      let row = source + (starts[targetIndex] + tap) * length
      for index in 0..<length { sums[index] += weight * Float(row[index]) }
    }
  }

  func blendGray(_ row: UnsafePointer<Float>, into target: UnsafeMutablePointer<UInt8>) {
    weights.withUnsafeBufferPointer { weights in
      for (targetIndex, start) in starts.enumerated() {
        var sum: Float = 0
        for tap in 0..<taps { sum += weights[targetIndex &* taps &+ tap] * row[start &+ tap] }
        target[targetIndex] = UInt8(level: sum)
      }
    }
  }

  func blendColor(_ row: UnsafePointer<Float>, into target: UnsafeMutablePointer<UInt8>) {
    weights.withUnsafeBufferPointer { weights in
      for (targetIndex, start) in starts.enumerated() {
        var sum = SIMD4<Float>.zero
        for tap in 0..<taps {
          let pixel = UnsafeRawPointer(row + 3 &* (start &+ tap)).loadUnaligned(as: SIMD4<Float>.self)
          sum += weights[targetIndex &* taps &+ tap] * pixel
        }
        for channel in 0..<3 { target[3 &* targetIndex &+ channel] = UInt8(level: sum[channel]) }
      }
    }
  }
}

extension UInt8 {
  /// Rounds a value from 0 to 255 without the range checks of a conversion.
  @inline(__always)
  fileprivate init(level: Float) {
    // Adding 2^23 leaves the rounded integer in the low bits of the significand.
    self.init(truncatingIfNeeded: (level + 0x1p23).bitPattern)
  }
}
