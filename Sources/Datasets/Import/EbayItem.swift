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

  /// 3000 is missing because it stands for any used item.
  private static let conditions: [String: Condition] = [
    "1000": .newWithTags, "1500": .newWithoutTags, "2750": .excellent, "2990": .excellent, "3010": .fair,
    "4000": .good, "5000": .good, "6000": .fair,
  ]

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

  /// Without a fixed price, `price` is the bid so far, whatever else buyers may do.
  private var isAuction: Bool {
    let options = Set((buyingOptions ?? []).map { $0.uppercased() })
    return options.contains("AUCTION") && !options.contains("FIXED_PRICE")
  }

  /// An active listing gets no date: it is for sale now, however long ago it was listed.
  func listing(in currency: Currency) throws(SkipReason) -> Export.Listing {
    guard isSale || !isAuction else { throw .auction }
    let grade = conditionId.flatMap { Self.conditions[$0.text] } ?? condition.flatMap { Condition($0) }
    let comp = try Comp(
      id: itemId?.text.tidied, title: title?.tidied, brand: brand?.tidied, condition: grade,
      status: isSale ? .sold : .active, price: amount(in: currency), date: date())
    // `v1|317069403907|0` is the item 317069403907; a last part above 0 is one of its variations.
    let parts = (comp.id ?? "").split(separator: "|").map(String.init)
    return Export.Listing(comp: comp, itemNumber: parts.count == 3 && parts[2] == "0" ? parts[1] : comp.id)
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
