import Basics
import Judging
import RunRecord

/// The samples that a search is made on, and those that its one winner is tested on.
package struct TuningSplit: Sendable {
  /// More samples than this would slow every trial and change no choice.
  private static let mostTuningSamples = 5000

  /// Indices into the dataset's samples, in an order that depends only on their garments and ids.
  package let tuning: [Int]
  package let validation: [Int]

  package init(samples: [(id: String, group: String?, split: String?)]) {
    let roles = SplitRoles(splits: samples.lazy.map { $0.split })
    let lots = samples.map {
      Digest.number(of: SampleRecord.groupKey(id: $0.id, group: $0.group), for: "tuning")
    }
    let drawn = samples.indices.sorted { (lots[$0], samples[$0].id) < (lots[$1], samples[$1].id) }
    func indices(of role: SplitRole) -> [Int] {
      drawn.filter {
        roles.role(ofSample: samples[$0].id, group: samples[$0].group, split: samples[$0].split) == role
      }
    }
    tuning = Array(indices(of: .fit).prefix(Self.mostTuningSamples))
    validation = indices(of: .test)
  }
}
