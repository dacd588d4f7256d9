import Foundation
import TagPipeline

/// A setting that `tune` searches, with the values that it tries.
package struct TunableSetting: Sendable {
  /// Its path in a config, with a list's items counted from 0: `estimate.ranges.2.trim`.
  package let path: String
  package let values: [JSONValue]

  /// Whether it bears on the price, rather than on what is claimed and how sure the app sounds.
  var isAboutPrices: Bool { path.hasPrefix("comps.") || path.hasPrefix("estimate.") }

  /// Those that bear on the price, for a config with these ranges.
  static func pricing(in config: PipelineConfig) -> [TunableSetting] {
    let comps = [
      TunableSetting("comps.outlierFence", [1, 1.5, 2, 3, 5, 100]),
      TunableSetting("comps.maximumMedianMultiple", [3, 5, 10, 100]),
      TunableSetting("comps.recencyDecayRate", [0, 0.01, 0.03, 0.1, 0.3]),
      TunableSetting("comps.maximumAgeDays", [14, 30, 90, 180, 365]),
      TunableSetting(
        "comps.conditionWeights.bySteps", lists: [[1], [1, 0.7, 0.4], [1, 0.4, 0.2], [1, 0.2, 0.05]]),
      TunableSetting("comps.sizeWeights.bySteps", lists: [[1], [1, 0.8, 0.5], [1, 0.4, 0.2]]),
      TunableSetting("estimate.minimumComps", [3, 5, 10, 20]),
    ]
    // The rule for the most comps prices the most items, and so comes first.
    let ranges = config.estimate.ranges.indices.reversed().flatMap { index in
      [
        TunableSetting("estimate.ranges.\(index).highPercentile", [80, 85, 90, 93, 95, 100]),
        TunableSetting("estimate.ranges.\(index).lowPercentile", [0, 5, 7, 10, 15, 20]),
        TunableSetting("estimate.ranges.\(index).trim", [0, 0.1, 0.15, 0.25, 0.35, 0.45]),
      ]
    }
    let factors = config.estimate.rangeFactors.indices.map {
      TunableSetting("estimate.rangeFactors.\($0).factor", [0.9, 1, 1.1, 1.25, 1.5, 2])
    }
    return comps + ranges + factors
  }

  /// Those that bear on what is claimed, and on how sure the app sounds.
  static let claims: [TunableSetting] = {
    let weights = [0.05, 0.15, 0.25, 0.35, 0.5]
    let signals = Signal.allCases.map(\.rawValue)
    let factors = ["count", "consistency", "brand", "recency", "match"]
    let absentNumber = IdentificationSettings.AbsentNumber.allCases.map { JSONValue.string($0.rawValue) }
    let cutOffs = [
      TunableSetting("brand.minimumText", [0.2, 0.3, 0.45, 0.6]),
      TunableSetting("brand.minimumUnlisted", [0.2, 0.4, 0.6, 0.8]),
      TunableSetting("brand.editTolerance", [0, 0.12, 0.19, 0.25]),
      TunableSetting("scan.minimumGarmentScore", [0.2, 0.33, 0.5, 0.7]),
      TunableSetting("legibility.shortSize", [0.4, 0.6, 0.8, 0.95]),
      TunableSetting("legibility.number", [0.3, 0.5, 0.7, 0.9]),
    ]
    return [TunableSetting(path: "identification.absentNumber", values: absentNumber)]
      + signals.map { TunableSetting("identification.weights.\($0)", weights) }
      + factors.map { TunableSetting("pricingScore.weights.\($0)", weights) } + cutOffs
  }()

  private var keys: ArraySlice<Substring> { path.split(separator: ".")[...] }

  func value(in config: PipelineConfig) throws -> JSONValue? { try JSONValue(encoding: config)[keys] }

  /// `nil` where the value would make the config invalid.
  func config(_ config: PipelineConfig, with value: JSONValue) throws -> PipelineConfig? {
    var json = try JSONValue(encoding: config)
    json[keys] = value
    return try? JSONDecoder().decode(PipelineConfig.self, from: JSONEncoder().encode(json))
  }
}

extension TunableSetting {
  fileprivate init(_ path: String, _ numbers: [Double]) {
    self.init(path: path, values: numbers.map(JSONValue.number))
  }

  fileprivate init(_ path: String, lists: [[Double]]) {
    self.init(path: path, values: lists.map { .array($0.map(JSONValue.number)) })
  }
}

extension JSONValue {
  /// The value at a path of keys and list indices. A path that leads nowhere reads `nil` and sets nothing.
  fileprivate subscript(keys: ArraySlice<Substring>) -> JSONValue? {
    get {
      guard let key = keys.first else { return self }
      switch self {
      case .object(let members): return members[String(key)]?[keys.dropFirst()]
      case .array(let items): return Int(key).flatMap { items.dropFirst($0).first }?[keys.dropFirst()]
      default: return nil
      }
    }
    set {
      guard let key = keys.first else {
        self = newValue ?? .null
        return
      }
      switch self {
      case .object(var members):
        members[String(key)]?[keys.dropFirst()] = newValue
        self = .object(members)
      case .array(var items):
        guard let index = Int(key), items.indices.contains(index) else { return }
        items[index][keys.dropFirst()] = newValue
        self = .array(items)
      default: return
      }
    }
  }
}
