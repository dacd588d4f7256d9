import Judging
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// How often the harness and the phone give the same answer, whether or not it is right.
package struct Agreement: Sendable {
  package struct Field: Sendable {
    package var field: TagField
    package var overall: Share
    /// Without the samples on which both are silent, which agree for free.
    package var whenClaimed: Share
  }

  /// The samples that the phone put in one band.
  package struct PhoneBand: Sendable {
    package var band: Band
    /// How many of them the harness put in each band, from high down.
    package var harnessCounts: [Int]
    package var sameBand: Share
    package var sameBrand: Share
  }

  /// One sample that both sides answered without an error.
  private struct Pair {
    let harness: SampleRecord
    let phone: SampleRecord
    let group: Int

    var agreesOnBand: Bool? { phone.band.map { $0 == harness.band } }

    /// `nil` for a field that the phone's answers have no column for.
    func agrees(on field: TagField) -> Bool? {
      guard phone.omitted?.fields.contains(field) != true else { return nil }
      return harness.answers[field]?.key == phone.answers[field]?.key
    }

    func isClaimed(_ field: TagField) -> Bool { harness.answers[field] != nil || phone.answers[field] != nil }
  }

  package let fields: [Field]
  package let sameBand: Share
  package let bands: [PhoneBand]
  /// The samples left out because either side has an error or no row.
  package let leftOut: Int

  init(_ pairing: Pairing, in cohort: Cohort, phoneIsBaseline: Bool) {
    let harness = phoneIsBaseline ? pairing.new : pairing.old
    let phone = phoneIsBaseline ? pairing.old : pairing.new
    let pairs = cohort.values {
      Pair(harness: harness[$0.recordIndex], phone: phone[$0.recordIndex], group: $0.group)
    }
    .filter { $0.harness.error == nil && $0.phone.error == nil }
    leftOut = cohort.count - pairs.count
    sameBand = Self.share(of: pairs) { $0.agreesOnBand }
    fields = TagField.allCases.map { field in
      Field(
        field: field, overall: Self.share(of: pairs) { $0.agrees(on: field) },
        whenClaimed: Self.share(of: pairs) { $0.isClaimed(field) ? $0.agrees(on: field) : nil })
    }
    bands = Band.allCases.map { band in
      let members = pairs.filter { $0.phone.band == band }
      return PhoneBand(
        band: band, harnessCounts: Band.allCases.map { other in members.count { $0.harness.band == other } },
        sameBand: Self.share(of: members) { $0.agreesOnBand },
        sameBrand: Self.share(of: members) { $0.agrees(on: .brand) })
    }
  }

  private static func share(of pairs: [Pair], where agrees: (Pair) -> Bool?) -> Share {
    var total = GroupedShare()
    for pair in pairs { total.add(Share(agrees(pair)), to: pair.group) }
    return total.share
  }
}
