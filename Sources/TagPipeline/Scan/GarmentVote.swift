import Foundation

/// The garment family that a sample's photos point to, and how strongly.
struct GarmentVote {
  let family: GarmentFamily
  /// From 0 to 1; `nil` when the model gave no score.
  let score: Double?

  /// `nil` when no photo names a garment. The result does not depend on the photos' order.
  init?(_ photos: [PhotoObservation]) {
    let ballots = photos.filter(\.namesGarment).map(Ballot.init)
    guard !ballots.isEmpty else { return nil }
    let families = Set(ballots.flatMap(\.shares.keys)).sorted { $0.name < $1.name }
    let totals = families.map { family in ballots.map { $0.weight * $0.share(of: family) }.orderFreeSum }
    guard let most = totals.max(), let winner = totals.firstIndex(of: most) else { return nil }
    let family = families[winner]
    self.family = family

    let weighed = ballots.filter(\.isWeighed)
    let totalWeight = weighed.map(\.weight).orderFreeSum
    if totalWeight > 0 {
      score = weighed.map { $0.weight * $0.share(of: family) }.orderFreeSum / totalWeight
    } else {
      // Nothing says which photos show the whole garment, so a close-up's doubt must not count against it.
      score = ballots.filter(\.hasScores).compactMap { $0.shares[family] }.max()
    }
  }

  /// What one photo's model gave each family, and how much that photo counts.
  private struct Ballot {
    /// Makes a likely whole view count for much more than a possible one.
    private static let sharpness = 4.0

    let shares: [GarmentFamily: Double]
    let weight: Double
    let isWeighed: Bool
    let hasScores: Bool

    init(_ photo: PhotoObservation) {
      let namedClass = photo.garment.map { [$0: photo.garmentScore ?? 1] } ?? [:]
      var classes: [GarmentFamily: [Double]] = [:]
      for (name, share) in photo.garmentProbabilities ?? namedClass {
        guard let family = GarmentFamily(modelClass: name) else { continue }
        classes[family, default: []].append(share)
      }
      shares = classes.mapValues { min($0.orderFreeSum, 1) }
      weight = pow(photo.wholeView ?? 1, Self.sharpness)
      isWeighed = photo.wholeView != nil
      hasScores = photo.garmentProbabilities != nil || photo.garmentScore != nil
    }

    func share(of family: GarmentFamily) -> Double { shares[family, default: 0] }
  }
}

extension [Double] {
  /// A sum whose rounding is the same in any order.
  fileprivate var orderFreeSum: Double { sorted().reduce(0, +) }
}

extension GarmentFamily {
  /// The eight families that image models tell apart.
  static let broad = ["top", "outerwear", "trousers", "shorts", "skirt", "dress", "shoes", "hat"]
    .compactMap(GarmentFamily.init(label:))
}
