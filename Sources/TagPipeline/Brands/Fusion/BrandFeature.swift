import Foundation

/// One measure of how likely a name is to be the garment's brand.
package enum BrandFeature: String, CaseIterable, CodingKeyRepresentable, Codable, Sendable {
  // Counts of a guess's cues; see `NameCue.feature`.
  case markedAsName, onAnotherPhoto, onTag, labelSized, prominent, outOfPlace, unlikeName, mayBeFragment
  /// By how much the least sure letter falls short of certain.
  case doubtfulLetters
  /// 1 for large letters on a photo of a whole garment, which are a print and not a label.
  case printSized
  /// 1 where an image model compared the photos with the name.
  case hasPicture
  /// See `PictureEvidence.lift(of:)`.
  case pictureLift
  /// By how much that exceeds the lift of the best other name.
  case pictureLead
  /// The share of the name that some line of text spells.
  case textEcho
}

package typealias BrandFeatures = [BrandFeature: Double]

/// A logistic regression. scripts/fit-brand-fusion writes the two that the pipeline uses.
struct BrandModel: Sendable {
  let intercept: Double
  let weights: BrandFeatures

  func probability(of features: BrandFeatures) -> Double {
    // A dictionary's order differs between runs, and a sum's last digit with it.
    let logOdds = BrandFeature.allCases.reduce(intercept) {
      $0 + weights[$1, default: 0] * features[$1, default: 0]
    }
    return 1 / (1 + exp(-logOdds))
  }
}

/// A name that one of the models weighed.
package struct BrandCandidate: Codable, Sendable {
  package enum Source: String, Codable, Sendable { case text, picture }

  package let name: String
  package let source: Source
  package let features: BrandFeatures

  var probability: Double { (source == .text ? BrandModel.text : .picture).probability(of: features) }
}
