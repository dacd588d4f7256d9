import Basics
import Tables

extension Table {
  /// A warning for each unknown header that is a slip or a word away from one of `columns` which the table lacks.
  func misspeltColumns(among columns: [Column]) -> [String] {
    let absent = columns.filter { self[$0] == nil && $0.name.count > 3 }.map(\.name)
    return otherColumns.compactMap { position in
      let name = header[position]
      let firstWord = name.prefix { $0 != " " && $0 != "(" }.lowercased()
      return (absent.nearest(to: name) ?? absent.first { $0 == firstWord }).map {
        "\(file): the column \(name.quoted) is not one that tagbench knows. Did you mean \($0.quoted)?"
      }
    }
  }
}
