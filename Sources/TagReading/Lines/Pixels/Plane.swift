import Imaging

/// Rows of measured values, such as the grays of a view.
struct Plane {
  let width: Int
  /// The rows from the top.
  let values: [Float]

  var height: Int { values.count / width }

  subscript(column: Int, row: Int) -> Float { values[row &* width &+ column] }

  /// The values of a block, row after row.
  subscript(columns: Range<Int>, rows: Range<Int>) -> [Float] {
    var block: [Float] = []
    block.reserveCapacity(columns.count * rows.count)
    for row in rows { block += values[row * width + columns.lowerBound..<row * width + columns.upperBound] }
    return block
  }

  /// The values, which must lie from 0 to 255, rounded down.
  var bitmap: Bitmap {
    Bitmap(width: width, height: height) { pixels in
      values.withUnsafeBufferPointer { values in
        for index in values.indices {
          pixels[index] = UInt8(truncatingIfNeeded: values[index].wholePart.nearestInteger)
        }
      }
    }
  }

  /// The horizontal gradient, by central differences. Upright strokes show in it, and a table's rules do not.
  var gradient: Plane {
    let gradient = [Float](unsafeUninitializedCapacity: values.count) { gradient, count in
      count = values.count
      values.withUnsafeBufferPointer { values in
        for index in values.indices.dropFirst().dropLast() {
          gradient[index] = values[index &+ 1] - values[index &- 1]
        }
        for first in stride(from: 0, to: values.count, by: width) {
          let last = first + width - 1
          gradient[first] = values[min(first + 1, last)] - values[first]
          gradient[last] = values[last] - values[max(last - 1, first)]
        }
      }
    }
    return Plane(width: width, values: gradient)
  }

  /// The projection profile: the mean magnitude of each row's values, over some columns.
  func profile(over columns: Range<Int>) -> [Float] {
    precondition(columns.lowerBound >= 0 && columns.upperBound <= width)
    return values.withUnsafeBufferPointer { values in
      (0..<height).map { row in columns.lazy.map { abs(values[row &* width &+ $0]) }.mean }
    }
  }
}
