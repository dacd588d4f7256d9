import Basics
import Datasets
import Foundation
import Tables
import TagPipeline

/// A dataset made of sales alone: each is a sample whose tag text is its brand, and a comp for the others.
package struct BackTest {
  package enum Split: String, CaseIterable { case tuning, validation, holdout }

  private struct Sale {
    let comp: Comp
    let brand: String?
    let text: String
    let garment: String?
    let split: Split
  }

  /// The shares of the sales that lie before the validation split, and before the holdout.
  private static let bounds = (validation: 0.6, holdout: 0.8)
  private static let idLength = 12
  private static let cheapestSale = 0.01

  /// Whether sales are priced from earlier days, and split in order of time.
  package let isDated: Bool
  private let listingCount: Int
  private var sales: [Sale] = []
  private var comps: [Comp] = []

  package init(_ listings: [Comp]) throws(InputError) {
    let sold = listings.filter { $0.status == .sold }
    let days = sold.compactMap(\.date).sorted()
    let isDated = days.count * 2 > sold.count && Set(days).count >= Split.allCases.count
    self.isDated = isDated
    listingCount = listings.count
    // An undated listing among dated ones could lie in any sale's future.
    let usable = Self.named(listings.filter { $0.price >= Self.cheapestSale && (!isDated || $0.date != nil) })
    let starts = isDated ? Self.firstDays(among: days) : nil

    let oldestFirst = usable.sorted { one, other in
      guard isDated, let day = one.date, let otherDay = other.date else { return false }
      return day < otherDay
    }
    for var comp in oldestFirst {
      if !isDated { comp.date = nil }
      let split = Self.split(of: comp, starts: starts)
      // Without dates, only leaving the holdout out keeps it from pricing the other splits.
      if isDated || split != .holdout { comps.append(comp) }
      let (brand, garment) = Catalog.builtIn.labels(of: comp)
      guard comp.status == .sold, comp.quantity <= 1, let text = brand ?? comp.brand else {
        continue
      }
      sales.append(Sale(comp: comp, brand: brand, text: text.uppercased(), garment: garment, split: split))
    }
    guard !sales.isEmpty else {
      throw InputError(CareFault.noBrandedSale)
    }
  }

  /// The size and the days of each split, and what became no sample.
  package var summary: [String] {
    let splits = Split.allCases.map { split in
      let members = sales.filter { $0.split == split }
      let period = members.first?.comp.date.flatMap { first in
        members.last?.comp.date.map { ", \(first) to \($0)" }
      }
      return "  \(split.rawValue): \(members.count.counting("sample"))\(period ?? "")"
    }
    let rest = listingCount - sales.count
    let reasons = "they are unsold, of several pieces, without a brand\(isDated ? " or without a date" : "")"
    return splits + (rest > 0 ? ["  No samples are made of \(rest.counting("listing")): \(reasons)."] : [])
  }

  package func write(labels: URL, comps file: URL, currency: Currency, isSynthetic: Bool) throws {
    try CompsFile.write(comps, to: file, currency: currency, isSynthetic: isSynthetic)
    // A dated sale needs no listing_id, since its own day's comps never price it.
    let header = [
      "id", "text", "garment", "condition", isDated ? "date" : "listing_id", "split", "brand", "price",
    ]
    let marks = [currency.description] + (isSynthetic ? ["true"] : [])
    let rows = sales.lazy.map { sale in
      let comp = sale.comp
      let guarding = comp.date?.description ?? (sale.split == .holdout ? nil : comp.id)
      let cells = [
        comp.id, sale.text, sale.garment, comp.condition?.rawValue, guarding, sale.split.rawValue,
        sale.brand ?? Sample.noneLabel, String(format: "%.2f", comp.price),
      ]
      return cells.map { $0 ?? "" } + marks
    }
    try CSVWriter.write(
      header: header + ["currency", "synthetic"].prefix(marks.count), rows: rows, to: labels)
  }

  /// The listings, each with an id that does not depend on its place in the file.
  private static func named(_ listings: [Comp]) -> [Comp] {
    var counts: [Substring: Int] = [:]
    return listings.map { listing in
      guard listing.id == nil else { return listing }
      let content = [
        listing.title, listing.brand, listing.garment, listing.date?.description, "\(listing.price)",
      ]
      let digest = Digest.hex(of: content.map { $0 ?? "" }).prefix(idLength)
      counts[digest, default: 0] += 1
      var comp = listing
      comp.id = "sale-\(digest)-\(counts[digest, default: 0])"
      return comp
    }
  }

  /// A day is never divided, and each split gets at least one.
  private static func firstDays(among days: [Day]) -> (validation: Day, holdout: Day) {
    let distinct = Set(days).sorted()
    func index(at share: Double) -> Int {
      distinct.firstIndex(of: days[Int(share * Double(days.count))]) ?? 0
    }
    let holdout = max(index(at: bounds.holdout), 2)
    return (distinct[min(max(index(at: bounds.validation), 1), holdout - 1)], distinct[holdout])
  }

  private static func split(of comp: Comp, starts: (validation: Day, holdout: Day)?) -> Split {
    if let starts, let day = comp.date {
      return day < starts.validation ? .tuning : day < starts.holdout ? .validation : .holdout
    }
    let draw = Double(Digest.number(of: comp.id ?? "", for: "split")) / Double(UInt64.max)
    return draw < bounds.validation ? .tuning : draw < bounds.holdout ? .validation : .holdout
  }
}
