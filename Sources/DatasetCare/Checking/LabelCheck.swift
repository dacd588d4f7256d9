import Basics
import Datasets
import Tables
import TagPipeline

/// Holds labels against the catalog and against what a tag can say.
struct LabelCheck {
  /// Each suggestion searches the whole catalog.
  private static let mostSuggestions = 200

  let samples: [Sample]
  let catalog: Catalog

  var problems: [Problem] { unknownBrands + foreignNumbers + oddLabels }

  private var unknownBrands: [Problem] {
    let unknown = samples.grouped { sample in
      let labelled = brands(of: sample)
      return labelled.contains { catalog.brand(named: $0) != nil } ? nil : labelled.first?.folded
    }
    let names = Suggestions(among: catalog.entries.map(\.brand))
    return unknown.enumerated().map { position, entry in
      let brand = brands(of: entry.members[0])[0]
      let nearest = position < Self.mostSuggestions ? names.nearest(to: brand) : nil
      let remedy = nearest.map { "Did you mean \($0.quoted)?" } ?? "Add it to catalog.csv."
      return Problem(.unknownBrand, "\(entry.members.rows): \(brand.quoted). \(remedy)")
    }
  }

  private var foreignNumbers: [Problem] {
    samples.grouped(by: conflict).map { Problem(.foreignNumber, "\($0.members.rows): \($0.key)") }
  }

  private var oddLabels: [Problem] {
    samples.grouped(by: oddity).map { Problem(.oddLabel, "\($0.members.rows): \($0.key)") }
  }

  /// A brand's own name can hold a bar, as A|X does.
  private func brands(of sample: Sample) -> [String] {
    if let label = sample.labels[.brand], catalog.brand(named: label) != nil { return [label] }
    return sample.accepted(.brand)
  }

  /// What to say if the sample's number belongs to none of its brands.
  private func conflict(in sample: Sample) -> String? {
    let labelled = brands(of: sample)
    guard let firstLabel = labelled.first else { return nil }
    let known = labelled.compactMap(catalog.brand(named:))
    for number in sample.accepted(.rn).compactMap({ RegisteredNumber($0) }) {
      let owners = catalog.brands(registeredTo: number)
      // A company prints its number in the clothes of all its brands.
      let isOwn = owners.contains { owner in known.contains { catalog.areRelated($0, owner) } }
      if owners.isEmpty || isOwn { continue }
      return "\(number) belongs to \(owners.map(\.name).joined(separator: ", ")), not \(firstLabel.quoted). "
        + "Correct a label, or add the number to that brand in catalog.csv."
    }
    return nil
  }

  private func oddity(in sample: Sample) -> String? {
    sample.accepted(.rn).first { RegisteredNumber($0)?.register != .rn }.map {
      "the rn \($0.quoted) is not an RN. Write its digits, A|B for two, or none."
    }
  }
}

extension Sample {
  /// The values that a label accepts, without `none`.
  fileprivate func accepted(_ field: TagField) -> [String] {
    (labels[field] ?? "").barSeparatedValues.filter { $0.lowercased() != Sample.noneLabel }
  }
}
