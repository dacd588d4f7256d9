import RunRecord
import TagPipeline

extension SampleRecord {
  /// Whether a run of the pipeline was given this sample as text, with no photo or phone behind it.
  package var isTypedText: Bool { photoDigest == nil && device == nil && error == nil }

  /// Keeps these answers, and takes the other record's labels, group and slices.
  package mutating func takeDataset(of other: SampleRecord) {
    labels = other.labels
    salePrice = other.salePrice
    // Where the garment came from the sheet, it is no answer to judge.
    if garmentLabel != nil { garmentLabel = other.garmentLabel ?? garmentLabel }
    group = other.group
    slices = other.slices
    isBrandPrinted = other.isBrandPrinted
  }

  /// Whether the labels are written alike, whatever their keys.
  package func hasLabels(of other: SampleRecord) -> Bool {
    salePrice == other.salePrice
      && TagField.allCases.allSatisfy { labels[$0]?.text == other.labels[$0]?.text }
  }
}

extension [SampleRecord] {
  /// The index of the first record with each id.
  package var indicesByID: [String: Int] {
    var found = [String: Int](minimumCapacity: count)
    for index in indices.reversed() { found[self[index].id] = index }
    return found
  }
}
