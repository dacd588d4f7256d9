import Foundation
import Gate
import Judging
import MadeUpRuns
import RunRecord
import Scoring
import TagPipeline
import TestSupport

/// A seeded, synthetic dataset with its catalog, comps and config, which the real pipeline turns into a run.
struct Shop {
  /// All that the pipeline is given of an item.
  struct Scan: Hashable {
    var text: String
    var imageScore: Double
  }

  struct Item {
    var scan: Scan
    var brand: String
    var sale: Double
  }

  /// Dear brands whose sales lie close together, and cheap ones whose sales scatter.
  static let steadyBrands = ["Fernwick", "Mossgate"]
  static let erraticBrands = ["Quillfeather", "Brindlewick", "Thistledown"]
  private static let brands = steadyBrands + erraticBrands

  var config = HarnessConfig()
  var catalog: [CatalogEntry]
  var comps: [Comp]
  var items: [Item]

  init() {
    var random = TestRandom(seed: 11)
    catalog = Self.brands.map { brand in
      let number = RegisteredNumber(Self.number(of: brand))
      return CatalogEntry(
        brand: brand, tier: Self.steadyBrands.contains(brand) ? 1 : 4, numbers: number.map { [$0] } ?? [])
    }
    comps = Self.brands.flatMap { brand in
      (0..<150).map { _ in Comp(brand: brand, garment: "jacket", price: Self.sale(of: brand, using: &random))
      }
    }
    items = (0..<900).map { Self.item(ofKind: $0 % 20, using: &random) }
  }

  func run() -> Run {
    let catalog = Catalog(entries: catalog)
    let pipeline = Pipeline(catalog: catalog, comps: comps, config: config.pipeline)
    let appraisals = Dictionary(
      uniqueKeysWithValues: Set(items.map(\.scan)).map { scan in
        let item = ItemContext(garment: "jacket", garmentScore: scan.imageScore, visualScore: scan.imageScore)
        return (scan, pipeline.appraise(Transcript(text: scan.text), item: item))
      })
    let keys = ComparisonKeys(aliases: catalog.aliasTable)
    let records = items.enumerated().map { position, item in
      var record = SampleRecord(id: "item \(position)", position: position)
      record.salePrice = item.sale
      record.slices["store"] = String(position % 25)
      let labels: [TagField: String] = [
        .brand: item.brand, .size: "M", .materials: "100 cotton", .country: "Vietnam",
      ]
      for (field, text) in labels { record.labels[field] = keys.label(text, for: field) }
      guard let appraisal = appraisals[item.scan] else { return record }
      for field in TagField.allCases {
        record.answers[field] = appraisal.tag[field].map { keys.answer($0, for: field) }
      }
      record.estimate = appraisal.estimate?.range
      record.rawEstimate = appraisal.estimate?.rawRange
      record.compCount = appraisal.estimate?.compCount
      record.shownPrice = appraisal.shownPrice
      record.garment = appraisal.garment
      record.sellThrough = appraisal.estimate?.sellThrough
      record.expectedProfit = appraisal.advice?.expectedProfit
      record.light = appraisal.advice?.light
      record.score = appraisal.score
      record.isEligibleForHigh = appraisal.isEligibleForHigh
      record.band = appraisal.band
      return record
    }
    var run = Run(records, aliases: catalog.aliasTable) { $0.config = config }
    run.catalog = try? StoredJSON.line(catalog)
    return run
  }

  private static func item(ofKind kind: Int, using random: inout TestRandom) -> Item {
    let brand = random.pick(kind < 5 ? steadyBrands : erraticBrands)
    let (heading, imageScore): (String, Double) =
      switch kind {
      case 0...2, 5...14: ("\(brand.uppercased())\nRN \(number(of: brand))", 0.9)
      case 3...4: (brand.uppercased(), 0.9)
      case 15: (brand.uppercased().replacing("E", with: "F", maxReplacements: 1), 0.9)
      // A doubtful scan, which is now and then of a stray tag.
      case 16...17: ((random.chance(0.6) ? brand : random.pick(steadyBrands)).uppercased(), 0.2)
      default: ("", 0.3)
      }
    let scan = Scan(text: "\(heading)\nSIZE M\n100% COTTON\nMADE IN VIETNAM", imageScore: imageScore)
    return Item(scan: scan, brand: brand, sale: sale(of: brand, using: &random))
  }

  private static func number(of brand: String) -> String {
    String(900_001 + 1111 * (brands.firstIndex(of: brand) ?? 0))
  }

  private static func sale(of brand: String, using random: inout TestRandom) -> Double {
    let normal = (0..<12).map { _ in Double.random(in: 0..<1, using: &random) }.reduce(-6, +)
    return (steadyBrands.contains(brand) ? 60 * exp(0.15 * normal) : 35 * exp(0.55 * normal)).rounded()
  }
}
