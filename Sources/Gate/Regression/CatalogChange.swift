import Foundation
import Judging
import RunRecord
import TagPipeline

/// How one brand's row differs between two runs' catalogs.
package struct CatalogChange: Hashable, Sendable {
  /// A brand's name, and each thing that its row says, such as "alias Madewell".
  private typealias Row = (brand: String, facts: Set<String>)

  package enum Kind: String, Sendable {
    case changed, removed, added
  }

  package var brand: String
  package var kind: Kind
  package var gained: [String]
  package var lost: [String]

  /// Changed rows first, then removed and added ones. Only spellings are known of a run that kept no catalog.
  static func all(from baseline: Run, to run: Run) -> [CatalogChange] {
    guard baseline.catalog != run.catalog || baseline.aliases != run.aliases else { return [] }
    let before: [String: Row]
    let after: [String: Row]
    if let old = rows(inCatalog: baseline.catalog), let new = rows(inCatalog: run.catalog) {
      before = old
      after = new
    } else {
      before = rows(inAliases: baseline.aliases)
      after = rows(inAliases: run.aliases)
    }
    let changes = Set(before.keys).union(after.keys).sorted().compactMap {
      CatalogChange(from: before[$0], to: after[$0])
    }
    return [Kind.changed, .removed, .added].flatMap { kind in changes.filter { $0.kind == kind } }
  }

  private init?(from old: Row?, to new: Row?) {
    guard old?.facts != new?.facts, let brand = (new ?? old)?.brand else { return nil }
    self.brand = brand
    kind = if old == nil { .added } else if new == nil { .removed } else { .changed }
    let oldFacts = old?.facts ?? []
    let newFacts = new?.facts ?? []
    gained = newFacts.subtracting(oldFacts).sorted()
    lost = oldFacts.subtracting(newFacts).sorted()
  }

  private static func rows(inCatalog data: Data?) -> [String: Row]? {
    guard let data, let catalog = try? StoredJSON.decode(Catalog.self, from: data) else { return nil }
    let rows = catalog.entries.map { entry -> (String, Row) in
      var facts = Set(entry.aliases.map { "alias \($0)" })
      facts.formUnion(entry.productLines.map { "product line \($0)" })
      facts.formUnion(entry.numbers.map(\.description))
      facts.formUnion(entry.unconfirmedNumbers.map { "unconfirmed \($0)" })
      if let tier = entry.tier { facts.insert("tier \(tier)") }
      if let parent = entry.parent { facts.insert("parent \(parent)") }
      return (entry.brand.spelling, (entry.brand, facts))
    }
    return Dictionary(rows) { first, _ in first }
  }

  private static func rows(inAliases aliases: [String: String]) -> [String: Row] {
    var rows: [String: Row] = [:]
    for (alias, brand) in aliases {
      var row = rows[brand] ?? (brand, [])
      if alias != brand { row.facts.insert("alias \(alias)") }
      rows[brand] = row
    }
    return rows
  }
}
