import Datasets
import Foundation
import Tables

/// Takes apart a cell that plainly lists photos, whatever their own names hold.
enum PhotoListCell {
  private static let separators = ",;|&+"

  /// The entries of a JSON or Python list, or the names that each end in a photo's extension; else the cell.
  static func entries(of cell: String) -> [String] {
    guard cell.hasPrefix("["), cell.hasSuffix("]") else { return splitAfterExtensions(cell) }
    let decoder = JSONDecoder()
    // JSON5 also takes single quotation marks.
    decoder.allowsJSON5 = true
    if let list = try? decoder.decode(JSONCell.self, from: Data(cell.utf8)) { return list.entries }
    return splitAfterExtensions(String(cell.dropFirst().dropLast()))
  }

  private static func splitAfterExtensions(_ cell: String) -> [String] {
    func isSeparator(_ character: Character) -> Bool {
      character.isWhitespace || separators.contains(character)
    }
    var entries: [String] = []
    var rest = cell[...]
    var searched = rest.startIndex
    while let dot = rest[searched...].firstIndex(of: ".") {
      let type = rest[dot...].dropFirst().prefix(while: \.isLetter)
      searched = type.endIndex
      guard SamplePhoto.fileTypes.contains(type.lowercased()),
        rest[searched...].first.map(isSeparator) == true
      else { continue }
      entries.append(String(rest[..<searched]))
      rest = rest[searched...].drop(while: isSeparator).trimmingPrefix("and ")
      searched = rest.startIndex
    }
    return entries + (rest.isEmpty ? [] : [String(rest)])
  }
}
