/// One piece of evidence in the identification score. Records, tables and `tune` follow from `allCases`.
///
/// The raw value is its key in `identification.weights`.
package enum Signal: String, CaseIterable, Sendable {
  case brandText, registeredNumber, visualMatch, garmentType

  /// Its name in a `ScoreFactor` and in a run's records.
  package var name: String {
    switch self {
    case .brandText: "brand text"
    case .registeredNumber: "registered number"
    case .visualMatch: "visual match"
    case .garmentType: "garment type"
    }
  }

  /// Whether a high value counts as one of the confirmations that the high band needs.
  var canConfirmBrand: Bool {
    switch self {
    case .brandText, .registeredNumber, .visualMatch, .garmentType: true
    }
  }

  package func weight(in settings: IdentificationSettings) -> Double {
    switch self {
    case .brandText: settings.weights.brandText
    case .registeredNumber: settings.weights.registeredNumber
    case .visualMatch: settings.weights.visualMatch
    case .garmentType: settings.weights.garmentType
    }
  }

  /// From 0 to 1; `nil` leaves the signal out, and the others share its weight.
  func value(
    for tag: TagInterpretation, item: ItemContext, catalog: Catalog, settings: IdentificationSettings
  )
    -> Double?
  {
    switch self {
    case .brandText:
      return tag.textSignal
    case .registeredNumber:
      // A number that disagrees with the text is not absent, and a guessed name gains nothing by the lack of one.
      let isLeftOut =
        settings.absentNumber == .neutral && tag.isBrandListed == true && tag.numberSignal == 0
        && !tag.numbers.contains(where: catalog.knows)
      return isLeftOut ? nil : tag.numberSignal
    case .visualMatch:
      // An image model reads a guessed name off the same print as the reader did, and so cannot vouch for it.
      return item.visualScore.map { tag.isBrandListed == false ? 0 : $0 }
    case .garmentType:
      return item.garmentScore
    }
  }
}
