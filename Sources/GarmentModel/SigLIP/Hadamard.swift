/// A rotation that spreads each number evenly over the block of its neighbours.
///
/// A few of SigLIP's activations are hundreds of times the rest, so that rounding to 8 bits would wipe the rest
/// out. Rotating a layer's input and its weights alike leaves their product as it was, and no such outliers.
enum Hadamard {
  static let size = 32

  /// The rotation of one block, row by row.
  static var matrix: [Float] {
    var identity = [Float](repeating: 0, count: size * size)
    for index in 0..<size { identity[index * size + index] = 1 }
    rotate(&identity)
    return identity
  }

  /// Rotates each block of the values, by the fast Walsh–Hadamard transform.
  static func rotate(_ values: inout [Float]) {
    precondition(values.count.isMultiple(of: size))
    let scale = 1 / Float(size).squareRoot()
    values.withUnsafeMutableBufferPointer { values in
      for start in stride(from: 0, to: values.count, by: size) {
        let block = UnsafeMutableBufferPointer(rebasing: values[start..<start + size])
        mix(block, distance: 1)
        mix(block, distance: 2)
        mix(block, distance: 4)
        mix(block, distance: 8)
        mix(block, distance: 16)
        for index in 0..<size { block[index] *= scale }
      }
    }
  }

  /// Replaces each pair of values so far apart by their sum and their difference.
  @inline(__always)
  private static func mix(_ block: UnsafeMutableBufferPointer<Float>, distance: Int) {
    for pair in 0..<size / 2 {
      let low = pair / distance * 2 * distance + pair % distance
      let high = low + distance
      (block[low], block[high]) = (block[low] + block[high], block[low] - block[high])
    }
  }
}
