import Judging
import RunRecord
import TagPipeline

/// A label that a confident, well-supported answer contradicts.
package struct SuspectLabel: Sendable {
  /// What speaks for the answer, from the strongest.
  package enum Evidence: Int, Sendable {
    /// Several signals confirm the brand, and its identification score reaches the high band's.
    case signalsAgree
    /// Another photo of the garment is labelled with the brand answered.
    case sameGarment
    /// The number read is registered to the labelled brand, whose name was read too.
    case registeredToBrand
    /// The sale is an order of magnitude from an estimate on plenty of comps.
    case farFromComps

    /// `nil` for the sale price.
    package var field: TagField? {
      switch self {
      case .signalsAgree, .sameGarment: .brand
      case .registeredToBrand: .rn
      case .farFromComps: nil
      }
    }
  }

  private typealias BrandsByGroup = [String: Set<String>]

  /// The ratio of sale to estimate that suggests a slipped decimal point.
  private static let farRatio = 10.0

  package var record: SampleRecord
  package var evidence: Evidence

  /// At most one for each sample, the strongest evidence first.
  package static func all(in run: Run) -> [SuspectLabel] {
    let records = run.records
    let config = run.manifest.config.pipeline
    var suspects: [SuspectLabel] = []
    var wronglyClaimed: [SampleRecord] = []
    for record in records {
      if record.claimsWrongly(.brand) {
        wronglyClaimed.append(record)
        continue
      }
      let found =
        evidence(againstNumberOf: record, config: config) ?? evidence(againstSaleOf: record, config: config)
      if let found { suspects.append(SuspectLabel(record: record, evidence: found)) }
    }

    let brands = labelledBrands(of: Set(wronglyClaimed.compactMap(\.group)), in: records)
    for record in wronglyClaimed {
      guard let evidence = evidence(againstBrandOf: record, brandsOfGroup: brands, config: config) else {
        continue
      }
      suspects.append(SuspectLabel(record: record, evidence: evidence))
    }
    return suspects.sorted { ($0.evidence.rawValue, $0.record.id) < ($1.evidence.rawValue, $1.record.id) }
  }

  private static func labelledBrands(of groups: Set<String>, in records: [SampleRecord]) -> BrandsByGroup {
    var brands = BrandsByGroup()
    for index in records.indices {
      guard let group = records[index].group, groups.contains(group) else { continue }
      brands[group, default: []].formUnion(records[index].labels[.brand]?.keys ?? [])
    }
    return brands
  }

  private static func evidence(
    againstBrandOf record: SampleRecord, brandsOfGroup: BrandsByGroup, config: PipelineConfig
  ) -> Evidence? {
    if isConfident(record, config: config) { return .signalsAgree }
    // A brand on another of the garment's tags says nothing against `none` on this one.
    guard record.labels[.brand]?.isShown == true, let answer = record.answers[.brand],
      let group = record.group
    else { return nil }
    return brandsOfGroup[group]?.contains(answer.key) == true ? .sameGarment : nil
  }

  private static func evidence(againstNumberOf record: SampleRecord, config: PipelineConfig) -> Evidence? {
    guard let number = record.answers[.rn], record.isRight(.rn) == false, record.isRight(.brand) == true,
      !record.signals.isEmpty, isConfident(record, config: config)
    else { return nil }
    let isInCatalog = record.unknownNumbers?.contains("RN \(number.text)") != true
    return isInCatalog ? .registeredToBrand : nil
  }

  private static func evidence(againstSaleOf record: SampleRecord, config: PipelineConfig) -> Evidence? {
    guard let sale = record.judgedPrice, let middle = record.estimatedMiddle else { return nil }
    let isFar = max(sale, middle) >= farRatio * min(sale, middle)
    let comps = record.compCount ?? 0
    return isFar && record.match != .category && comps >= config.highBand.minimumComps ? .farFromComps : nil
  }

  private static func isConfident(_ record: SampleRecord, config: PipelineConfig) -> Bool {
    let confirmations = config.identification.confirmations { record.signals[$0] }
    // Predictions carry no signals, so their band has to vouch for them.
    let isSupported = record.signals.isEmpty ? record.band == .high : confirmations > 1
    let score = record.identificationScore ?? record.score ?? 0
    return isSupported && score >= config.bands.high
  }
}
