import Foundation
import Tables
import TagPipeline

/// An item of eBay's Browse or Marketplace Insights API, under the API's own names.
struct EbayItem: Decodable {
  /// eBay writes numbers as strings, and the scripts that save its answers often do not.
  private struct Scalar: Decodable {
    let text: String

    init(from decoder: any Decoder) throws {
      if let string = try? String(from: decoder) {
        text = string
      } else if let whole = try? Int(from: decoder) {
        text = String(whole)
      } else {
        text = String(try Double(from: decoder))
      }
    }
  }

  private struct Amount: Decodable {
    let value: Scalar?
    let currency: String?
  }

  private let itemId: Scalar?
  private let title: String?
  private let brand: String?
  private let price: Amount?
  private let lastSoldPrice: Amount?
  private let lastSoldDate: Scalar?
  private let condition: String?
  private let conditionId: Scalar?
  private let buyingOptions: [String]?

  var isSale: Bool { lastSoldPrice != nil || lastSoldDate != nil }

  /// Whether it has what only the API's own items have. Scrapers borrow `itemId`.
  var isFromAPI: Bool { price != nil || lastSoldPrice != nil || buyingOptions != nil }

  /// Without a fixed price, `price` is the bid so far, whatever else buyers may do.
  private var isAuction: Bool {
    let options = Set((buyingOptions ?? []).map { $0.uppercased() })
    return options.contains("AUCTION") && !options.contains("FIXED_PRICE")
  }

  /// An active listing gets no date: it is for sale now, however long ago it was listed.
  func listing(in currency: Currency) throws(SkipReason) -> Listing {
    guard isSale || !isAuction else { throw .auction }
    let grade = conditionId.flatMap { Condition(ebayID: $0.text) } ?? condition.flatMap { Condition($0) }
    let comp = try Comp(
      id: itemId?.text.tidied, title: title?.tidied.withoutMojibake, brand: brand?.tidied.withoutMojibake,
      condition: grade,
      status: isSale ? .sold : .active, price: amount(in: currency), date: date())
    // `v1|317069403907|0` is the item 317069403907; a last part above 0 is one of its variations.
    let parts = (comp.id ?? "").split(separator: "|").map(String.init)
    return Listing(comp: comp, itemNumber: parts.count == 3 && parts[2] == "0" ? parts[1] : comp.id)
  }

  private func amount(in currency: Currency) throws(SkipReason) -> Double {
    guard let amount = isSale ? lastSoldPrice : price, let text = amount.value?.text else { throw .noPrice }
    guard let written = WrittenNumber(text.tidied), let value = written.readings.value(under: .point),
      (0...CellReader.highestPrice).contains(value)
    else { throw .badPrice }
    let isNamedRight = amount.currency.map { Currency($0) == currency } ?? true
    let isWrittenRight = written.currency?.canBe(currency) ?? true
    guard isNamedRight, isWrittenRight else { throw .otherCurrency }
    guard value > 0 else { throw .noPrice }
    return value
  }

  private func date() throws(SkipReason) -> Day? {
    guard let text = lastSoldDate?.text else { return nil }
    guard let day = WrittenDate.readings(of: text)?.value(under: nil) else { throw .badDate }
    return day
  }
}
