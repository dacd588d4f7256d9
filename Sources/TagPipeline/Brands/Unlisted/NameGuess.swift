/// Words on a tag that may name a brand that the catalog lacks.
struct NameGuess {
  let name: String
  /// The positions in the transcript of their lines.
  var lines: [Int]
  var cues: [NameCue]
  /// The reader's confidence in their least sure letter, which no catalog can mend.
  let confidence: Double
  /// The same, on the one scale for all readers.
  let legibility: Double
  /// The height of their letters, from 0 for none to 1 for large ones; 0 if it is not known.
  let largeness: Double

  var isLarge: Bool { largeness == 1 }

  /// What the guess is weighed by, given what an image model made of its photo and of the name.
  func features(wholeView: Double, pictureLift: Double?) -> BrandFeatures {
    var features: BrandFeatures = [.doubtfulLetters: 1 - legibility, .printSized: wholeView * largeness]
    for feature in cues.compactMap(\.feature) { features[feature, default: 0] += 1 }
    if let pictureLift {
      features[.hasPicture] = 1
      features[.pictureLift] = pictureLift
    }
    return features
  }

  var note: String {
    let reasons = cues.compactMap(\.reason).joined(separator: ", ")
    let claim = "“\(name)” is not in the catalog, but may be the brand"
    return reasons.isEmpty ? "\(claim)." : "\(claim): it \(reasons)."
  }
}
