/// How many listings were dropped for each reason, counted without hashing or allocating.
struct DropCounts: Sendable {
  private var counts = SIMD8<Int32>.zero

  var byExclusion: [CompExclusion: Int] {
    var byExclusion: [CompExclusion: Int] = [:]
    for exclusion in CompExclusion.allCases where counts[Self.lane(of: exclusion)] > 0 {
      byExclusion[exclusion] = Int(counts[Self.lane(of: exclusion)])
    }
    return byExclusion
  }

  mutating func add(_ exclusion: CompExclusion, count: Int = 1) {
    counts[Self.lane(of: exclusion)] += Int32(count)
  }

  mutating func add(_ other: DropCounts) { counts &+= other.counts }

  private static func lane(of exclusion: CompExclusion) -> Int {
    switch exclusion {
    case .ownListing: 0
    case .outOfDate: 1
    case .otherBasis: 2
    case .multiple: 3
    case .excludedWord: 4
    case .tooCheap: 5
    case .tooDear: 6
    case .outlier: 7
    }
  }
}
