/// Why a row of listings gives no comp.
package enum SkipReason: String, CaseIterable, Error, Sendable {
  case bundle = "part of a bundle, so its price is discounted"
  case orderSummary = "the summary of an order with several items"
  case undone = "cancelled or refunded"
  case noSale = "neither sold nor for sale"
  case negotiated = "sold on an offer, for less than the price shown"
  case auction = "an auction in progress, whose bid is no asking price"
  case noPrice = "no price"
  case badPrice = "a price that is not a number"
  case otherCurrency = "priced in another currency; choose one with --currency"
  case badDate = "a date that cannot be read"
  case badQuantity = "a quantity that is not a whole number"
  case badStatus = "a status that is not understood"
  case badCell = "a cell that cannot be read"
  case roundedID = "an id that a spreadsheet has rounded; import the file as it was downloaded"
  case duplicate = "a duplicate"
  case soldSince = "for sale here, but sold in another export"
}
