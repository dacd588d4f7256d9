import Foundation
import TagPipeline

/// One row of a dataset: what the pipeline may see, and apart from that what is true.
package struct Sample: Hashable, Sendable {
  /// The label for a field that the photo does not show.
  package static let noneLabel = "none"

  package var id: String
  /// The row in the labels file, as a spreadsheet numbers it.
  package var row = 0
  package var split: String?
  package var group: String?
  /// Their order and names carry no meaning.
  package var photos: [SamplePhoto] = []
  /// A recorded transcript; empty when the dataset has transcripts and this one is blank.
  package var text: String?
  package var itemImage: URL?
  package var item = ItemContext()
  /// The labels that are not empty, as written.
  package var labels: [TagField: String] = [:]
  /// The columns whose label is an accepted suggestion: empty when all were typed, `nil` when unknown.
  package var acceptedLabels: Set<String>?
  /// What the item sold for.
  package var price: Double?
  /// The day of that sale, from which on no comp may price the item.
  package var saleDay: Day?
  /// What the item cost, or would have.
  package var cost: Double?
  /// `text`, `logo`, `number` or `no`.
  package var brandVisible = "text"
  package var slices: [String: String] = [:]

  package init(id: String) { self.id = id }

  /// Whether the row gives no day of its own to be priced on.
  package var needsRunDay: Bool { item.asOf == nil && saleDay == nil }

  /// The day of pricing: the row's own, else the run's, and in either case never after the item's own sale.
  package func pricingDay(runDay: Day?) -> Day? {
    guard let saleDay else { return item.asOf ?? runDay }
    if let own = item.asOf { return min(own, saleDay) }
    let eve = saleDay.advanced(by: -1)
    return min(runDay ?? eve, eve)
  }
}
