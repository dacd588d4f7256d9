import Basics
import Judging
import RunRecord
import Scoring

/// Chooses the photo that stands for each garment of a run, and the side that it goes to.
struct GarmentSplitter {
  private struct Draw: Sendable {
    /// The usable photo with the lowest lot stands for its garment.
    var lot: UInt64
    var role: SplitRole?
  }

  private let isFromDataset: Bool
  /// By the record's index.
  private let draws: [Draw]

  init(_ records: [SampleRecord]) {
    let roles = SplitRoles(splits: records.indices.lazy.map { records[$0].split })
    isFromDataset = roles.areNamed
    draws = records.parallelBatches { batch in
      batch.map { record in
        Draw(
          lot: Digest.number(of: record.id, for: "photo of a garment"),
          role: roles.role(ofSample: record.id, group: record.group, split: record.split))
      }
    }
  }

  /// `isUsable` must not depend on whether a sample is correct, or the choice of photos would flatter it.
  func split(_ samples: Cohort, where isUsable: (JudgedSample) -> Bool) -> CalibrationSplit {
    let usable = samples.filter(isUsable)
    let draws = usable.values { self.draws[$0.recordIndex] }
    let chosen = usable.garments.compactMap { photos in photos.min { draws[$0].lot < draws[$1].lot } }
    func indices(of role: SplitRole?) -> [Int] { chosen.filter { draws[$0].role == role } }

    return CalibrationSplit(
      fit: usable.subset(at: indices(of: .fit)), test: usable.subset(at: indices(of: .test)),
      isFromDataset: isFromDataset, furtherPhotos: usable.count - chosen.count,
      inOtherSplits: indices(of: nil).count)
  }
}
