import Basics
import Datasets
import Judging
import RunRecord
import TagPipeline

extension SampleRecord {
  /// A record of the sample's identity, labels and slices, still without answers.
  init(_ sample: Sample, position: Int, catalog: Catalog, keys: ComparisonKeys) {
    self.init(id: sample.id, position: position)
    group = sample.group
    split = sample.split
    salePrice = sample.price
    cost = sample.cost
    saleDay = sample.saleDay
    acceptedLabels = sample.acceptedLabels?.sorted()
    isBrandPrinted = sample.brandVisible == "text"
    if sample.brandVisible == "no" { isBrandHidden = true }
    for (field, text) in sample.labels {
      labels[field] = keys.label(text, for: field)
    }
    slices = sample.slices
    if let label = labels[.brand] {
      let names = label.values
      let brand = names.compactMap(catalog.brand(named:)).first
      let name = brand?.name ?? names.first
      slices["brand"] = name ?? Sample.noneLabel
      slices["tier"] = label.isShown ? String(brand?.tier ?? Brand.unknownTier) : nil
    }
  }

  mutating func claim(_ text: String?, for field: TagField, keys: ComparisonKeys) {
    answers[field] = text.map { keys.answer($0, for: field) }
  }

  /// Records that the sample could not be processed, which counts as wrong with score 0.
  mutating func fail(because cause: String) {
    error = PathMask.text(cause)
    state = .error
    identificationScore = 0
    score = 0
    isEligibleForHigh = false
    band = .insufficient
    failure = .error
  }
}
