import Foundation
import Tables
import TagPipeline

/// Saved answers of eBay's Browse and Marketplace Insights APIs: a page, items, an array of either, or one a line.
enum EbayJSON {
  /// `nil` for JSON of any other shape.
  static func export(from data: Data, file: String, options: TableOptions) -> Export? {
    guard let nodes = JSONFile.values(Node.self, in: data) else { return nil }
    let items = nodes.flatMap(\.items)
    guard nodes.contains(where: \.isPage) || items.contains(where: \.isFromAPI) else { return nil }
    let entries = zip(1..., items).map { number, item in
      (number, Result { () throws(SkipReason) in try item.listing(in: options.currency ?? .usDollar) })
    }
    let format = items.contains(where: \.isSale) ? "eBay Marketplace Insights" : "eBay Browse"
    return Export(file: file, format: "\(format) JSON", entries: entries, isJSON: true)
  }

  /// The items in any part of a file.
  private struct Node: Decodable {
    private enum Key: CodingKey { case itemSummaries, itemSales, itemId, total }

    var items: [EbayItem] = []
    var isPage = false

    init(from decoder: any Decoder) throws {
      guard let object = try? decoder.container(keyedBy: Key.self) else {
        let nodes = try [Node](from: decoder)
        items = nodes.flatMap(\.items)
        isPage = nodes.contains(where: \.isPage)
        return
      }
      // A search with no result has a total and no list.
      isPage =
        [.itemSummaries, .itemSales].contains(where: object.contains)
        || (try? object.decode(Int.self, forKey: .total)) == 0
      if object.contains(.itemId) { items = [try EbayItem(from: decoder)] }
      for key in [Key.itemSummaries, .itemSales] {
        items += try object.decodeIfPresent([EbayItem].self, forKey: key) ?? []
      }
    }
  }
}
