/// Finds an earlier photo like a new one, without comparing it with them all.
struct FingerprintIndex<Owner> {
  private struct Entry {
    let hash: UInt64
    let fingerprint: Fingerprint
    let owner: Owner
  }

  private static var mostDifferingBits: Int { 11 }
  private static var leastLikeness: Double { 0.9 }
  /// Bounds the work for a photo among thousands with the same layout.
  private static var mostCandidates: Int { 32 }
  private static var bitsInQuarter: Int { UInt16.bitWidth }

  private var entries: [Entry] = []
  /// The positions of the entries, by each quarter of their hash.
  private var buckets = [[Int]](repeating: [], count: 4 << bitsInQuarter)

  /// The owner of a photo like this one; if there is none, this one is remembered.
  mutating func match(orAdd fingerprint: Fingerprint, for owner: Owner) -> Owner? {
    for turn in fingerprint.turns {
      let alike = candidates(near: turn.hash).first {
        $0.fingerprint.likeness(to: turn) >= Self.leastLikeness
      }
      if let alike { return alike.owner }
    }
    let entry = Entry(hash: fingerprint.hash, fingerprint: fingerprint, owner: owner)
    for bucket in Self.buckets(of: entry.hash) { buckets[bucket].append(entries.count) }
    entries.append(entry)
    return nil
  }

  /// The entries with the nearest hashes, the nearest first.
  ///
  /// Hashes up to seven bits apart agree, but for one bit, in some quarter; most that are further apart do too.
  private func candidates(near hash: UInt64) -> [Entry] {
    func distance(_ position: Int) -> Int { (entries[position].hash ^ hash).nonzeroBitCount }

    var close: Set<Int> = []
    for own in Self.buckets(of: hash) {
      let oneBitAway = (0..<Self.bitsInQuarter).map { own ^ (1 << $0) }
      for bucket in [own] + oneBitAway {
        close.formUnion(buckets[bucket].filter { distance($0) <= Self.mostDifferingBits })
      }
    }
    let nearestFirst = close.sorted { (distance($0), $0) < (distance($1), $1) }
    return nearestFirst.prefix(Self.mostCandidates).map { entries[$0] }
  }

  private static func buckets(of hash: UInt64) -> [Int] {
    (0..<4).map { (quarter: Int) in
      let bits = UInt16(truncatingIfNeeded: hash >> (bitsInQuarter * quarter))
      return quarter << bitsInQuarter | Int(bits)
    }
  }
}
