/// A matrix of weights, with a row for each output, and a bias.
struct LinearLayer {
  /// With larger weights, the sum of two products would overflow in the 16 bits that AVX2 gives it.
  private static let largestWeight: Float = 64
  /// Adding this to a small number leaves it rounded in the low bits, much faster than `rounded()` does.
  private static let roundingOffset: Float = 0x1.8p23
  /// Keeps weights that are all zero from being divided by.
  private static let epsilon: Float = 1e-9

  var weights: [Float]
  var bias: [Float]

  var outputCount: Int { bias.count }
  var inputCount: Int { weights.count / bias.count }

  /// Takes over a normalisation's offset and part of its gain, and returns the gain that is left to it.
  ///
  /// Each input's importance, which is the size of its weights, is shared equally between the two. Otherwise an
  /// input that is large but matters little would take up the range of the 8 bits. SmoothQuant rescales for
  /// the same reason.
  mutating func absorb(_ norm: Normalisation) -> [Float] {
    var squares = [Float](repeating: 0, count: inputCount)
    for output in bias.indices {
      let row = weights[output * squares.count..<(output + 1) * squares.count]
      bias[output] += Embedding.product(Array(row), norm.offset)
      for input in squares.indices {
        squares[input] += row[row.startIndex &+ input] * row[row.startIndex &+ input]
      }
    }
    let kept = zip(squares, norm.gain).map { ($0.squareRoot() * abs($1) + Self.epsilon).squareRoot() }
    let taken = zip(norm.gain, kept).map(/)
    weights.withUnsafeMutableBufferPointer { weights in
      for start in stride(from: 0, to: weights.count, by: taken.count) {
        for input in taken.indices { weights[start &+ input] *= taken[input] }
      }
    }
    return kept
  }

  /// Per-channel quantisation: the weights as small whole numbers, and each row's scale, which 1 stands for.
  func quantised() -> (weights: [Int8], scales: [Float]) {
    let inputCount = inputCount
    var scales: [Float] = []
    let rounded = [Int8](unsafeUninitializedCapacity: weights.count) { rounded, count in
      weights.withUnsafeBufferPointer { weights in
        for start in stride(from: 0, to: weights.count, by: inputCount) {
          var largest = Self.epsilon
          for index in start..<start + inputCount { largest = max(largest, abs(weights[index])) }
          let scale = Self.largestWeight / largest
          for index in start..<start + inputCount {
            rounded[index] = Int8(
              truncatingIfNeeded: (weights[index] * scale + Self.roundingOffset).bitPattern)
          }
          scales.append(1 / scale)
        }
      }
      count = weights.count
    }
    return (rounded, scales)
  }
}

extension LinearLayer {
  /// One layer that gives the outputs of several, which take the same input, one after another.
  init(stacking layers: [LinearLayer]) {
    self.init(weights: layers.flatMap(\.weights), bias: layers.flatMap(\.bias))
  }

  /// The layer that gives only some of the outputs.
  func outputs(_ range: Range<Int>) -> LinearLayer {
    LinearLayer(
      weights: Array(weights[range.lowerBound * inputCount..<range.upperBound * inputCount]),
      bias: Array(bias[range]))
  }
}

/// What a layer normalisation multiplies each of a token's numbers by, and then adds to it.
struct Normalisation {
  let gain: [Float]
  let offset: [Float]
}

extension Checkpoint {
  func layer(_ name: String) throws -> LinearLayer {
    try LinearLayer(weights: values("\(name).weight"), bias: values("\(name).bias"))
  }

  func norm(_ name: String) throws -> Normalisation {
    try Normalisation(gain: values("\(name).weight"), offset: values("\(name).bias"))
  }
}
