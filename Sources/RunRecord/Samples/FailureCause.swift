import Basics
import TagPipeline

/// Why a sample went wrong: the earliest stage whose repair could put it right.
package enum FailureCause: String, CaseIterable, Codable, CodingKeyRepresentable, Sendable {
  case error
  case noText = "no_text"
  case noVisibleTag = "no_visible_tag"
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
  case poorCompRetrieval = "poor_comp_retrieval"
  case compMismatch = "comp_mismatch"
  case outlierDistortion = "outlier_distortion"
  case miscalibration
  case priceOutsideRange = "price_outside_range"

  /// The cause in a few plain words.
  package var title: String {
    switch self {
    case .error: "Could not be processed"
    case .noText: "No text found"
    case .noVisibleTag: "No visible tag"
    case .brandNotInCatalog: "Brand not in the catalog"
    case .numberNotInCatalog: "Number not in the catalog"
    case .brandNotPrinted: "Brand not printed as text"
    case .misread: "Brand misread"
    case .brandNotMatched: "Brand read but not matched"
    case .wrongBrandChosen: "Wrong brand chosen"
    case .falseBrandClaim: "Brand claimed where there is none"
    case .noBrandClaimed: "No brand claimed"
    case .fieldMissed: "Another field missed"
    case .fieldWrong: "Another field wrong"
    case .noComps: "No comps"
    case .poorCompRetrieval: "Few comps of the brand"
    case .compMismatch: "Comps of other items"
    case .outlierDistortion: "Price pulled by extreme comps"
    case .miscalibration: "Confident, and far from the sale"
    case .priceOutsideRange: "Sale outside the range"
    }
  }

  /// The stage to fix.
  package var stage: String {
    switch self {
    case .error: "input"
    case .noText, .misread: "reading"
    case .brandNotInCatalog, .numberNotInCatalog: "catalog"
    case .noVisibleTag, .brandNotPrinted: "photo"
    case .brandNotMatched, .wrongBrandChosen, .falseBrandClaim: "matching"
    case .noBrandClaimed: "identification"
    case .fieldMissed, .fieldWrong: "reading or parsing"
    case .noComps, .poorCompRetrieval, .compMismatch: "comps"
    case .miscalibration: "confidence"
    case .outlierDistortion, .priceOutsideRange: "pricing"
    }
  }

  /// What would help, as a sentence.
  package var remedy: String {
    switch self {
    case .error: "Replace or supply what the error column names."
    case .noText: "Improve finding text, or guide shoppers to closer, sharper photos."
    case .noVisibleTag: "Ask for a photo of the brand label, or identify the garment by its look."
    case .brandNotInCatalog: "Add the brand, or this spelling of it, to the catalog."
    case .numberNotInCatalog: "Look the number up in its register and add it to the catalog."
    case .brandNotPrinted: "Recognise logos, or ask for a photo of the brand label."
    case .misread: "Improve the reader: the brand's name is not in the text that it found."
    case .brandNotMatched: "Loosen the matching: the name is in the text that was read."
    case .wrongBrandChosen: "Weigh the competing names and numbers better."
    case .falseBrandClaim: "Ask for more support before claiming a brand."
    case .noBrandClaimed: "Run the photos with `tagbench run` to see which stage misses it."
    case .fieldMissed, .fieldWrong: "Compare the text read with the \(Self.otherFields.listed())."
    case .noComps: "Add recent sales of these brands and garments."
    case .poorCompRetrieval: "Add sales of these brands: the query kept under 5, or fell back on all brands."
    case .compMismatch: "Add sales of these garments: most comps were of another kind or brand."
    case .outlierDistortion: "Trim more, or tighten `comps.outlierFence`: the median was nearer the sale."
    case .miscalibration: "Raise the bands' thresholds or widen the ranges with `tagbench calibrate`."
    case .priceOutsideRange: "Add closer comps, or widen the ranges with `tagbench calibrate`."
    }
  }

  private static let otherFields = TagField.allCases.filter { $0 != .brand }.map {
    $0 == .rn ? "RN" : $0.rawValue
  }
}
