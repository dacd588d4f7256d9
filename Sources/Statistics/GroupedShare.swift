/// Adds up a share whose trials come in groups that tend to hit or miss together, as photos of one garment do.
package struct GroupedShare: Sendable {
  /// Imagined groups whose trials all agree. They keep a few real ones from passing for independent trials.
  private static let cautiousGroups = 5.0

  /// Whole numbers, so that the order of adding changes nothing.
  private struct Sums {
    var groups = 0
    var groupsWithHit = 0
    var groupsWithMiss = 0
    var hits = 0
    var trials = 0
    var squaredHits = 0
    var squaredTrials = 0
    var products = 0

    mutating func add(group: Share) {
      guard group.count > 0 else { return }
      groups += 1
      if group.hits > 0 { groupsWithHit += 1 }
      if group.misses > 0 { groupsWithMiss += 1 }
      hits += group.hits
      trials += group.count
      squaredHits += group.hits * group.hits
      squaredTrials += group.count * group.count
      products += group.hits * group.count
    }
  }

  private var earlierGroups = Sums()
  private var latestGroup = Int.min
  private var latestTrials = Share()

  package init() {}

  /// Adds trials to a group. The groups must come in rising order, so that only the latest needs to be kept.
  package mutating func add(_ trials: Share, to group: Int) {
    if group != latestGroup {
      precondition(group > latestGroup, "The groups are out of order.")
      earlierGroups.add(group: latestTrials)
      latestGroup = group
      latestTrials = Share()
    }
    latestTrials += trials
  }

  /// The share, worth between one trial a group and all its trials, by how far the groups differ.
  package var share: Share {
    var sums = earlierGroups
    sums.add(group: latestTrials)
    guard sums.groups < sums.trials else { return Share(hits: sums.hits, of: sums.trials) }
    let trials = Double(sums.trials)
    let worthIfAllAgree = trials * trials / Double(sums.squaredTrials)
    let effective = min(trials, worthIfAllAgree / Self.agreement(in: sums))
    return Share(hits: sums.hits, of: sums.trials, groups: sums.groups, effectiveCount: effective)
  }

  /// The scatter between the groups, as a part of what it would be if each group's trials all agreed.
  private static func agreement(in sums: Sums) -> Double {
    let tellingGroups = Double(min(sums.groupsWithHit, sums.groupsWithMiss))
    guard tellingGroups > 1 else { return 1 }
    let mean = Double(sums.hits) / Double(sums.trials)
    let scatter =
      Double(sums.squaredHits) - 2 * mean * Double(sums.products) + mean * mean * Double(sums.squaredTrials)
    let unbiased = scatter * Double(sums.groups) / Double(sums.groups - 1)
    let observed = min(1, unbiased / (mean * (1 - mean) * Double(sums.squaredTrials)))
    return (tellingGroups * observed + cautiousGroups) / (tellingGroups + cautiousGroups)
  }
}
