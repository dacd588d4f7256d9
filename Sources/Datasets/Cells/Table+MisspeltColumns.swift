import Basics
import Tables

extension Table {
  /// Nearly any short header is one slip away from a shorter name.
  private static let shortestSuggestedName = 4

  /// A warning for each unknown header that is a slip or a word away from one of `columns` which the table lacks.
  func misspeltColumns(among columns: [Column]) -> [String] {
    let absent = columns.filter { self[$0] == nil && $0.name.count >= Self.shortestSuggestedName }.map(\.name)
    return otherColumns.compactMap { columnIndex in
      let name = header[columnIndex]
      let firstWord = name.prefix { $0 != " " && $0 != "(" }.lowercased()
      guard let meant = absent.nearest(to: name) ?? absent.first(where: { $0 == firstWord }) else {
        return nil
      }
      return
        "\(file): the column \(name.quoted) is not one that tagbench knows. Did you mean \(meant.quoted)?"
    }
  }
}
