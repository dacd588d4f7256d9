import Basics
import Foundation
import TagPipeline

/// The comps in some marketplace exports, each once, with an account of what was left out.
package struct CompsImport {
  /// What became of one file.
  package struct Source {
    package var file: String
    package var format: String
    /// "row" or "item".
    package var entryName: String
    package var kept = 0
    /// The numbers of the rows or items left out.
    package var skipped: [SkipReason: [Int]] = [:]
  }

  package private(set) var comps: [Comp] = []
  package private(set) var sources: [Source] = []
  package let warnings: [String]

  package init(files: [URL], options: TableOptions = TableOptions()) throws {
    let exports = try files.map { try Export(at: $0, options: options) }
    warnings = exports.flatMap(\.warnings)
    var ledger = Ledger(exports.flatMap { $0.entries.compactMap { try? $0.listing.get() } })
    for (file, export) in zip(files, exports) {
      var source = Source(file: file.relativePath, format: export.format, entryName: export.entryName)
      for (number, listing) in export.entries {
        do {
          comps.append(try ledger.admit(listing.get()))
          source.kept += 1
        } catch {
          source.skipped[error, default: []].append(number)
        }
      }
      sources.append(source)
    }
  }

  /// The account, one line for each file and reason.
  package var summary: [String] {
    sources.flatMap { source in
      ["\(source.file): \(source.format), \(source.kept.counting("comp"))"]
        + SkipReason.allCases.compactMap { reason in
          source.skipped[reason].map {
            "  skipped \($0.count): \(reason.rawValue) (\($0.numbered(source.entryName)))"
          }
        }
    }
  }
}

/// Lets each listing in once, although exports overlap and describe one sale in different ways.
private struct Ledger {
  private var soldItems: Set<String> = []
  private var orderedItems: Set<String> = []
  private var seen: Set<[String?]> = []
  private var salesByID: [String: Int] = [:]

  init(_ listings: [Export.Listing]) {
    for listing in listings where listing.comp.status == .sold {
      guard let item = listing.itemNumber else { continue }
      soldItems.insert(item)
      if listing.order != nil { orderedItems.insert(item) }
    }
  }

  mutating func admit(_ listing: Export.Listing) throws(SkipReason) -> Comp {
    var comp = listing.comp
    if let item = listing.itemNumber {
      if comp.status == .active, soldItems.contains(item) { throw .soldSince }
      if listing.order == nil, orderedItems.contains(item) { throw .duplicate }
    }
    let identity = listing.itemNumber ?? comp.id ?? "\(comp.title ?? "") \(comp.price)"
    guard seen.insert([identity, listing.order ?? comp.date?.description]).inserted else { throw .duplicate }
    // A listing with stock sells more than once, and each sale needs an id of its own.
    if let id = comp.id {
      salesByID[id, default: 0] += 1
      if let sale = salesByID[id], sale > 1 { comp.id = "\(id)#\(sale)" }
    }
    return comp
  }
}
