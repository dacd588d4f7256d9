// `rounded` calls the C library and `Int.init` checks its range, so neither lets a loop vectorise.
// These stand in for them, for values from 0 to 2^23.

/// From this number on a `Float` has no fraction, so adding it leaves a rounded integer in the low bits.
private let leastWithoutFraction: Float = 0x1p23
private let significandMask: UInt32 = 0x7F_FFFF

extension Float {
  /// The value rounded down.
  @inline(__always)
  var wholePart: Float {
    let nearest = (self + leastWithoutFraction) - leastWithoutFraction
    return nearest > self ? nearest - 1 : nearest
  }

  /// The nearest integer.
  @inline(__always)
  var nearestInteger: UInt32 { (self + leastWithoutFraction).bitPattern & significandMask }
}
