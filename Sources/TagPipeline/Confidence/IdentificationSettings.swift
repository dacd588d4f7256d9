/// How the evidence for a brand becomes the identification score.
public struct IdentificationSettings: Codable, Hashable, Sendable {
  /// The weight of each signal.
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
    // A number that disagrees with the text is not absent, and a guessed name gains nothing by the lack of one.
    let isNumberLeftOut =
      absentNumber == .neutral && tag.isBrandListed == true && tag.numberSignal == 0
      && !tag.numbers.contains(where: catalog.knows)
    // An image model reads a guessed name off the same print as the reader did, and so cannot vouch for it.
    let visualScore = item.visualScore.map { tag.isBrandListed == false ? 0 : $0 }
    return [
      ScoreFactor(name: "brand text", weight: weights.brandText, value: tag.textSignal),
      ScoreFactor(
        name: "registered number", weight: weights.registeredNumber,
        value: isNumberLeftOut ? nil : tag.numberSignal),
      ScoreFactor(name: "visual match", weight: weights.visualMatch, value: visualScore),
      ScoreFactor(name: "garment type", weight: weights.garmentType, value: item.garmentScore),
    ]
  }

  func confirmations(among signals: [ScoreFactor]) -> Int {
    signals.compactMap(\.value).count { $0 >= confirmingValue }
  }

  var requirements: [SettingRequirement] { [.shares("identification", self)] }
}
