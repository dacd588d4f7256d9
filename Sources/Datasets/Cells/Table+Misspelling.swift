import Basics
import Tables

extension Table {
  /// A warning for each unknown header that is a slip away from one of `columns` which the table lacks.
  func misspeltColumns(among columns: [Column]) -> [String] {
    let absent = columns.filter { self[$0] == nil && $0.name.count > 3 }.map(\.name)
    return otherColumns.compactMap { position in
      let name = header[position]
      return absent.nearest(to: name).map {
        "\(file): the column \(name.quoted) is not one that tagbench knows. Did you mean \($0.quoted)?"
      }
    }
  }
}
