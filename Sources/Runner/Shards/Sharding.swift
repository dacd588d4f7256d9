import RunRecord

extension RunManifest {
  /// The positions of this run's samples in the whole run.
  ///
  /// Shards are dealt like cards, so that a stretch of slow photos is shared between them.
  var positions: [Int] {
    let shard = shard ?? Shard(index: 1, count: 1)
    return Array(stride(from: shard.index - 1, to: sampleCount, by: shard.count))
  }
}

extension RunManifest.Shard {
  package static let greatestCount = 100_000

  /// Reads "K/N", with K from 1 to N.
  package init?(_ text: String) {
    let numbers = text.split(separator: "/", omittingEmptySubsequences: false).map { Int($0) ?? 0 }
    guard numbers.count == 2 else { return nil }
    self.init(index: numbers[0], count: numbers[1])
    guard isPossible else { return nil }
  }

  var isPossible: Bool { 1 <= index && index <= count && count <= Self.greatestCount }
}
