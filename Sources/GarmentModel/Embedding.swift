import Foundation

/// Where the image model places a photo or a text: a direction, as a vector of length 1.
package struct Embedding: Hashable, Sendable {
  private typealias Lanes = SIMD16<Float>

  package let values: [Float]

  init(_ direction: [Float]) {
    let length = Self.product(direction, direction).squareRoot()
    values = direction.map { $0 / length }
  }

  /// Reads what `bytes` gave; `nil` for anything else.
  package init?(bytes: Data) {
    guard bytes.count == Transformer.width * MemoryLayout<Float>.size else { return nil }
    var values = [Float](repeating: 0, count: Transformer.width)
    _ = values.withUnsafeMutableBytes { bytes.copyBytes(to: $0) }
    self.values = values
  }

  package var bytes: Data { values.withUnsafeBytes { Data($0) } }

  package func cosine(with other: Embedding) -> Double { Double(Self.product(values, other.values)) }

  static func product(_ first: [Float], _ second: [Float]) -> Float {
    precondition(first.count == second.count && first.count.isMultiple(of: Lanes.scalarCount))
    var sums = Lanes.zero
    first.withUnsafeBytes { first in
      second.withUnsafeBytes { second in
        for offset in stride(from: 0, to: first.count, by: MemoryLayout<Lanes>.size) {
          sums +=
            first.loadUnaligned(fromByteOffset: offset, as: Lanes.self)
            * second.loadUnaligned(fromByteOffset: offset, as: Lanes.self)
        }
      }
    }
    return sums.sum()
  }
}
