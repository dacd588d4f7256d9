/// Why a sample went wrong: the earliest stage whose repair could put it right.
package enum FailureCause: String, CaseIterable, Codable, CodingKeyRepresentable, Sendable {
  case error
  case noText = "no_text"
  case brandNotInCatalog = "brand_not_in_catalog"
  case numberNotInCatalog = "number_not_in_catalog"
  case brandNotPrinted = "brand_not_printed"
  case misread
  case brandNotMatched = "brand_not_matched"
  case wrongBrandChosen = "wrong_brand_chosen"
  case falseBrandClaim = "false_brand_claim"
  case noBrandClaimed = "no_brand_claimed"
  case fieldMissed = "field_missed"
  case fieldWrong = "field_wrong"
  case noComps = "no_comps"
  case priceOutsideRange = "price_outside_range"

  /// The cause in a few plain words.
  package var title: String { wording.title }

  /// The stage to fix.
  package var stage: String { wording.stage }

  /// What would help, as a sentence.
  package var remedy: String { wording.remedy }

  private var wording: (title: String, stage: String, remedy: String) {
    switch self {
    case .error:
      ("Could not be processed", "input", "Replace or supply what the error column names.")
    case .noText:
      ("No text found", "reading", "Improve finding text, or guide shoppers to closer, sharper photos.")
    case .brandNotInCatalog:
      ("Brand not in the catalog", "catalog", "Add the brand, or this spelling of it, to the catalog.")
    case .numberNotInCatalog:
      (
        "Number not in the catalog", "catalog",
        "Look the number up in its register and add it to the catalog."
      )
    case .brandNotPrinted:
      ("Brand not printed as text", "photo", "Recognise logos, or ask for a photo of the brand label.")
    case .misread:
      ("Brand misread", "reading", "Improve the reader: the brand's name is not in the text that it found.")
    case .brandNotMatched:
      (
        "Brand read but not matched", "matching",
        "Loosen the matching: the name is in the text that was read."
      )
    case .wrongBrandChosen:
      ("Wrong brand chosen", "matching", "Weigh the competing names and numbers better.")
    case .falseBrandClaim:
      ("Brand claimed where there is none", "matching", "Ask for more support before claiming a brand.")
    case .noBrandClaimed:
      (
        "No brand claimed", "identification",
        "Run the photos with `tagbench run` to see which stage misses it."
      )
    case .fieldMissed:
      (
        "Another field missed", "reading or parsing",
        "Compare the text read with the RN, size, materials and country."
      )
    case .fieldWrong:
      (
        "Another field wrong", "reading or parsing",
        "Compare the text read with the RN, size, materials and country."
      )
    case .noComps:
      ("No comps", "comps", "Add recent sales of these brands and garments.")
    case .priceOutsideRange:
      (
        "Sale outside the range", "pricing",
        "Add closer comps, or widen the ranges with `tagbench calibrate`."
      )
    }
  }
}
