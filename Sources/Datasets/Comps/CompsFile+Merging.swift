import Basics
import Foundation
import TagPipeline

extension CompsFile {
  /// Several files as one, in which a listing that two of them hold counts once.
  package static func read(_ urls: [URL], options: TableOptions = TableOptions()) throws -> CompsFile {
    var all = CompsFile()
    var earlier: [(url: URL, comps: [Comp])] = []
    for url in urls {
      let next = try read(url, options: options)
      if !next.comps.isEmpty, let twin = earlier.first(where: { $0.comps == next.comps }) {
        all.warnings.append(
          "\(url.relativePath) holds the same comps as \(twin.url.relativePath), so they count once.")
        continue
      }
      earlier.append((url, next.comps))
      all.add(next, from: url.relativePath)
    }
    if urls.count > 1 { all.removeUndoneSales() }
    // Without comps nothing holds a sample back from the high band, so their loss must not pass for their absence.
    guard urls.isEmpty || !all.comps.isEmpty else {
      throw InputError(DatasetFault.noCompLeft(warnings: all.warnings))
    }
    return all
  }

  private mutating func add(_ next: CompsFile, from file: String) {
    isSynthetic = isSynthetic || next.isSynthetic
    warnings += next.warnings
    undone += next.undone
    dates.add(next.dates)
    guard !comps.isEmpty else {
      comps = next.comps
      return
    }
    let positions = Dictionary(grouping: comps.indices) { comps[$0].id }
    let unnamed = Set(comps.filter { $0.id == nil && $0.title != nil })
    var repeated: [String] = []
    for comp in next.comps where !unnamed.contains(comp) {
      guard let id = comp.id, let namesakes = positions[id] else {
        comps.append(comp)
        continue
      }
      if let same = namesakes.first(where: { comps[$0].isSameListing(as: comp) }) {
        repeated.append(id)
        if comp.supersedes(comps[same]) { comps[same] = comp }
      } else {
        comps.append(comp)
      }
    }
    warn("\(file): comps that an earlier file holds under the same id count once", ids: repeated)
    let count = next.comps.count(where: unnamed.contains)
    if count > 0 {
      warnings.append("\(file): comps without an id that equal an earlier file's count once (\(count)).")
    }
  }

  /// An older export still shows a sale that a newer one shows as cancelled.
  private mutating func removeUndoneSales() {
    let byID = Dictionary(grouping: undone, by: \.id)
    var ids: [String] = []
    comps.removeAll { comp in
      guard let id = comp.id, comp.status == .sold,
        byID[id, default: []].contains(where: { $0.isSameListing(as: comp) && $0.date == comp.date })
      else { return false }
      ids.append(id)
      return true
    }
    warn("Sales that another comps file shows as cancelled or refunded were left out", ids: ids)
  }

  private mutating func warn(_ remark: String, ids: [String]) {
    guard let first = ids.first else { return }
    warnings.append("\(remark) (\(ids.count), such as \(first.quoted)).")
  }
}

extension Comp {
  /// An id alone is not enough, as two files may both be numbered from 1.
  fileprivate func isSameListing(as other: Comp) -> Bool {
    price == other.price || (title != nil && title?.folded == other.title?.folded)
  }

  /// A sale outdates the offer, and a later record an earlier one.
  fileprivate func supersedes(_ other: Comp) -> Bool {
    guard status == other.status else { return status == .sold }
    guard let date else { return false }
    return other.date.map { $0 < date } ?? true
  }
}
