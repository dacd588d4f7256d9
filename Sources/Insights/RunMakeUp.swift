import Judging
import RunRecord
import Scoring

/// What a run's samples are like, which says how far its figures carry over to the app.
package struct RunMakeUp: Sendable {
  package private(set) var typedTexts = 0
  /// The samples of several photos, and those in which several gave text to choose from.
  package private(set) var photoSets = 0
  package private(set) var choicesOfPhoto = 0
  package private(set) var ownCosts = 0
  package private(set) var sellThroughs = 0
  package let labelledGarments: Int
  /// With its share of the labelled brands.
  package let commonestBrand: (name: String, samples: Int, share: Double)?

  package init(_ evaluation: Evaluation) {
    let records = evaluation.run.records
    var brands: [[String]: (samples: Int, name: String)] = [:]
    for record in records {
      if record.isTypedText { typedTexts += 1 }
      if record.photoCount != nil { photoSets += 1 }
      if record.withSecondTagPhoto != nil || record.tagPhotos.count > 1 { choicesOfPhoto += 1 }
      if record.cost != nil { ownCosts += 1 }
      if record.sellThrough != nil { sellThroughs += 1 }
      if let label = record.labels[.brand], label.isShown {
        brands[label.keys, default: (0, label.text)].samples += 1
      }
    }
    let branded = Double(brands.values.map(\.samples).reduce(0, +))
    commonestBrand = brands.values.max(by: <).map { ($0.name, $0.samples, Double($0.samples) / branded) }
    labelledGarments =
      evaluation.all.filter { !records[$0.recordIndex].labels.isEmpty || $0.salePrice != nil }.groupCount
  }
}
