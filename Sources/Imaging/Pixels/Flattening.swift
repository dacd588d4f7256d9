extension Bitmap {
  /// The mean brightness above which lettering would vanish on white.
  private static let lightLevel = 160

  /// Lays RGBA pixels on white, or on black if what they show is light, so that no lettering vanishes.
  init(flattening rgba: consuming [UInt8], width: Int, height: Int) {
    var pixels = consume rgba
    let count = width * height
    pixels.withUnsafeMutableBufferPointer { buffer in
      guard let bytes = buffer.baseAddress else { return }
      let background = Self.isLight(bytes, count: count) ? 0 : 255
      for index in 0..<count {
        let alpha = Int(bytes[4 &* index &+ 3])
        for channel in 0..<3 {
          let level = Int(bytes[4 &* index &+ channel])
          let blended = alpha == 255 ? level : (level &* alpha &+ background &* (255 &- alpha)) / 255
          bytes[3 &* index &+ channel] = UInt8(truncatingIfNeeded: blended)
        }
      }
    }
    pixels.removeLast(count)
    self.init(width: width, height: height, channels: 3, pixels: pixels)
  }

  private static func isLight(_ rgba: UnsafePointer<UInt8>, count: Int) -> Bool {
    var balance = 0
    for index in 0..<count {
      let pixel = rgba + 4 &* index
      balance &+= (Int(brightness(of: pixel)) &- lightLevel) &* Int(pixel[3])
    }
    return balance > 0
  }
}
