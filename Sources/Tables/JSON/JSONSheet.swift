import Basics
import Foundation

/// Items kept as JSON, made into a table with a row for each item and a column for each key.
package enum JSONSheet {
  /// Takes a list of items, an object that holds one, an object of items by their ids, or an item on each line.
  package static func csv(from bytes: [UInt8], file: String) throws -> [UInt8] {
    let data = try JSONFile.data(from: bytes, file: file)
    let values = JSONFile.values(JSONCell.self, in: data) ?? []
    let whole = values.count == 1 ? values[0] : .list(values)
    let rows = items(in: whole).map { cells(of: $0) }
    guard !rows.isEmpty else {
      throw InputError(TableFault.notAListOfItems, file: file)
    }
    let header = Set(rows.flatMap(\.keys)).sorted()
    guard header.count <= InputLimits.columns else {
      throw InputError(TableFault.tooManyKeys, file: file)
    }
    return Array(CSV.text(header: header, rows: rows.lazy.map { row in header.map { row[$0] ?? "" } }).utf8)
  }

  private static func items(in value: JSONCell) -> [[String: JSONCell]] {
    switch value {
    case .text: return []
    case .list(let list): return list.compactMap(\.members)
    case .object(let object): return items(inObject: object)
    }
  }

  /// An object's members if all are items, else its longest list of items, else the object as one item.
  private static func items(inObject object: [String: JSONCell]) -> [[String: JSONCell]] {
    let entries = object.sorted { $0.key < $1.key }
    if entries.allSatisfy({ $0.value.members != nil }) {
      return entries.map { id, value in
        var item = value.members ?? [:]
        if item["id"] == nil { item["id"] = .text(id) }
        return item
      }
    }
    let lists = entries.filter { $0.value.members == nil }.map { items(in: $0.value) }
    let longest = lists.max { $0.count < $1.count } ?? []
    return longest.isEmpty ? [object] : longest
  }

  /// The keys of an inner object follow its own, as in `tag size`.
  private static func cells(of item: [String: JSONCell], under prefix: String = "") -> [String: String] {
    var row: [String: String] = [:]
    for (key, value) in item.sorted(by: { $0.key < $1.key }) {
      if let inner = value.members {
        row.merge(cells(of: inner, under: "\(prefix)\(key) ")) { first, _ in first }
      } else {
        // A bar would make a list of materials into labels of which any one is right.
        row[prefix + key] = value.entries.joined(separator: ", ")
      }
    }
    return row
  }
}
