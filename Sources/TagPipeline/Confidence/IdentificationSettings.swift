/// How the evidence for a brand becomes the identification score.
public struct IdentificationSettings: Codable, Hashable, Sendable {
  /// The weight of each signal. The score is a weighted mean, so they need not add up to 1.
  public struct Weights: Codable, Hashable, Sendable {
    public var brandText = 0.35
    public var registeredNumber = 0.25
    public var visualMatch = 0.25
    public var garmentType = 0.15
  }

  /// What the signal of the registered number is on a tag that shows none that the catalog knows.
  public enum AbsentNumber: String, CaseIterable, Codable, Sendable {
    /// As the app's specification has it, so that such a tag scores 75 at most.
    case zero
    /// It is left out, and the other signals share its weight.
    case neutral
  }

  public var weights = Weights()
  /// The value from which a signal confirms the brand.
  public var confirmingValue = 0.5
  public var absentNumber = AbsentNumber.zero
  /// What is left of the garment's signal when the brand has `fewestCompsForFit` comps, and none of that family.
  public var garmentMisfit = 0.5

  /// With fewer comps, a brand may well sell what none of them is.
  static let fewestCompsForFit = 30

  func signals(of tag: TagInterpretation, item: ItemContext, catalog: Catalog) -> [ScoreFactor] {
    Signal.allCases.map { signal in
      ScoreFactor(
        name: signal.name, weight: signal.weight(in: self),
        value: signal.value(for: tag, item: item, catalog: catalog, settings: self))
    }
  }

  /// How many signals confirm the brand. `value` gives that of the signal with a name.
  package func confirmations(by value: (String) -> Double?) -> Int {
    Signal.allCases.filter(\.canConfirmBrand).compactMap { value($0.name) }.count { $0 >= confirmingValue }
  }

  var requirements: [SettingRequirement] { [.shares("identification", self)] }
}
