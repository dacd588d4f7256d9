import Basics
import Judging
import RunRecord

/// Chooses the photo that stands for each garment of a run, and the side that it goes to.
struct CalibrationDealer {
  private enum Side {
    case fit, test, neither
  }

  private struct Draw {
    /// The usable photo with the lowest lot stands for its garment.
    var lot: UInt64
    var side: Side
  }

  private let isFromDataset: Bool
  /// By the record's place.
  private let draws: [Draw]

  init(_ records: [SampleRecord]) {
    let isFromDataset = records.indices.contains { records[$0].split == CalibrationSplit.fitName }
    self.isFromDataset = isFromDataset
    draws = records.indices.map { place in
      let id = records[place].id
      let name =
        isFromDataset
        ? records[place].split : CalibrationSplit.half(ofSample: id, inGroup: records[place].group)
      return Draw(lot: Digest.number(of: id, for: "photo of a garment"), side: Self.side(named: name))
    }
  }

  /// `isUsable` must not depend on whether a sample is correct, or the choice of photos would flatter it.
  func split(_ samples: Cohort, where isUsable: (JudgedSample) -> Bool) -> CalibrationSplit {
    let usable = samples.filter(isUsable)
    let draws = usable.map { self.draws[$0.place] }
    let chosen = usable.garments.compactMap { photos in photos.min { draws[$0].lot < draws[$1].lot } }
    func positions(on side: Side) -> [Int] { chosen.filter { draws[$0].side == side } }

    return CalibrationSplit(
      fit: usable.subset(at: positions(on: .fit)), test: usable.subset(at: positions(on: .test)),
      isFromDataset: isFromDataset, furtherPhotos: usable.count - chosen.count,
      inOtherSplits: positions(on: .neither).count)
  }

  private static func side(named name: String?) -> Side {
    switch name {
    case CalibrationSplit.fitName: .fit
    case CalibrationSplit.testName: .test
    default: .neither
    }
  }
}
