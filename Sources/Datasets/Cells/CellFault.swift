import Tables

/// What is wrong with one cell. A fault holds facts and no cell's text, which only `CellReader.error` may quote.
enum CellFault {
  /// A row whose cell shows how its column is written.
  struct Witness {
    let row: Row
    let convention: any Convention
  }

  case notANumber
  case priceOutOfRange
  case notASalePrice
  case unknownCurrency
  case foreignCurrency(Currency, wanted: Currency)
  case notAnAmount(in: Currency)
  case notAMeasurement
  case notAShare
  case notAWholeNumber(within: ClosedRange<Int>)
  case notADate
  case notTrueOrFalse
  case unknownChoice(among: [String])
  case tooManyPhotos(limit: Int)

  // What a spreadsheet does to a value.
  case roundedNumber
  case takenForDate
  case zeroForEmpty

  // A cell that can be written in two ways.
  case contradictsFlag(shown: any Convention, flag: any Convention)
  case contradictsColumn(shown: any Convention, Witness)
  case ambiguous(any Convention.Type)
  case ambiguousColumn(Witness, Witness)
  case thousandsAgainstColumn(Witness)
  case changedByEdit
}
