/// Finds an earlier photo like a new one, without comparing it with them all.
struct FingerprintIndex<Owner> {
  private static var mostDifferingBits: Int { 11 }
  private static var leastLikeness: Double { 0.9 }
  /// Bounds the work for a photo among thousands with the same layout.
  private static var mostCandidates: Int { 32 }

  private var entries: [(hash: UInt64, fingerprint: Fingerprint, owner: Owner)] = []
  /// The entries by each 16-bit quarter of their hash.
  private var buckets = [[Int]](repeating: [], count: 4 << 16)

  /// The owner of a photo like this one; if there is none, this one is remembered.
  mutating func match(orAdd fingerprint: Fingerprint, for owner: Owner) -> Owner? {
    let turns = fingerprint.turns.map { (fingerprint: $0, hash: $0.hash) }
    for (turn, hash) in turns {
      let alike = candidates(near: hash).first {
        entries[$0].fingerprint.likeness(to: turn) >= Self.leastLikeness
      }
      if let alike { return entries[alike].owner }
    }
    for bucket in Self.buckets(of: turns[0].hash) { buckets[bucket].append(entries.count) }
    entries.append((turns[0].hash, fingerprint, owner))
    return nil
  }

  /// Hashes up to seven bits apart agree, but for one bit, in some quarter; most that are further apart do too.
  private func candidates(near hash: UInt64) -> [Int] {
    let nearby = Self.buckets(of: hash).flatMap { bucket in [bucket] + (0..<16).map { bucket ^ (1 << $0) } }
    let distance = { (entry: Int) in (entries[entry].hash ^ hash).nonzeroBitCount }
    let close = Set(nearby.flatMap { buckets[$0] }.filter { distance($0) <= Self.mostDifferingBits })
    return Array(close.sorted { (distance($0), $0) < (distance($1), $1) }.prefix(Self.mostCandidates))
  }

  private static func buckets(of hash: UInt64) -> [Int] {
    (0..<4).map { (quarter: Int) in quarter << 16 | Int(UInt16(truncatingIfNeeded: hash >> (16 * quarter))) }
  }
}
