import Judging
import Scoring
import Statistics
import TagPipeline

/// Rows that are photos of fabric, tape measures or whole garments, and so fail through no fault of the reader.
package struct UntaggedPhotos: Sendable {
  /// The share of such photos from which the run's figures say more of the dataset than of the pipeline.
  private static let misleadingShare = 0.5

  /// The photos on which no field was read, among those of garments with several rows and a tag that was read.
  package let share: Share

  /// `nil` unless most of those photos show no tag.
  package init?(_ evaluation: Evaluation) {
    let photos = evaluation.all.filter { !$0.hasError }
    var share = Share()
    for garment in photos.garments where garment.count > 1 {
      let tagged = garment.count { photos[$0].showsTag }
      if tagged > 0 { share += Share(hits: garment.count - tagged, of: garment.count) }
    }
    let isMostOfRun = 2 * share.count >= evaluation.all.count
    guard isMostOfRun, let value = share.value, value >= Self.misleadingShare else { return nil }
    self.share = share
  }
}

extension JudgedSample {
  /// A guessed brand alone may be a print on the garment.
  fileprivate var showsTag: Bool {
    TagField.allCases.contains { fields.isClaimed($0) && ($0 != .brand || isBrandListed != false) }
  }
}
