import Judging
import RunRecord
import TagPipeline

/// A labelled brand that the catalog lacks, or whose registered numbers it lacks.
package struct CatalogGap: Sendable {
  package var brand: String
  package var isBrandMissing: Bool
  /// Such as "RN 54023".
  package var numbers: [String]
  /// The samples whose wrong brand the entry could put right.
  package var wrongSamples: Int
  /// Those, and the samples that would gain a confirming signal.
  package var samples: Int

  /// The gaps whose filling would help most, first.
  package static func ranked(in records: [SampleRecord]) -> [CatalogGap] {
    var indicesByBrand: [[String]: [Int]] = [:]
    for index in records.indices {
      let isLacking =
        records[index].failure == .brandNotInCatalog || records[index].unknownNumbers?.isEmpty == false
      if isLacking { indicesByBrand[records[index].labels[.brand]?.keys ?? [], default: []].append(index) }
    }
    let gaps = indicesByBrand.compactMap { keys, indices in
      CatalogGap(indices.map { records[$0] }, isOneBrand: Set(keys).count == 1)
    }
    return gaps.sorted { $0.order < $1.order }
  }

  private var order: (Int, Int, String) { (-wrongSamples, -samples, brand) }

  private init?(_ records: [SampleRecord], isOneBrand: Bool) {
    // A label that allows several brands does not say whose number it is.
    let trusted = isOneBrand ? Self.trustedNumbers(in: records) : []
    let helped = records.filter {
      $0.failure == .brandNotInCatalog || !trusted.isDisjoint(with: $0.unknownNumbers ?? [])
    }
    guard let name = helped.compactMap({ $0.labels[.brand]?.values.first }).min() else { return nil }
    brand = name
    isBrandMissing = helped.contains { $0.failure == .brandNotInCatalog }
    numbers = trusted.sorted()
    wrongSamples = helped.count { $0.isRight(.brand) == false }
    samples = helped.count
  }

  /// A misread number must not enter a catalog, so each needs its label or a second garment behind it.
  private static func trustedNumbers(in records: [SampleRecord]) -> Set<String> {
    var labelled = Set<String>()
    var garments: [String: Set<String>] = [:]
    for record in records {
      for text in record.unknownNumbers ?? [] {
        guard let number = RegisteredNumber(text) else { continue }
        if number.register == .rn, let label = record.labels[.rn] {
          if label.keys.contains(number.digits) { labelled.insert(text) }
        } else {
          garments[text, default: []].insert(record.groupKey)
        }
      }
    }
    return labelled.union(garments.filter { $0.value.count > 1 }.keys)
  }
}
