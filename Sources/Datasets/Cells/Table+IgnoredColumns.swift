import Basics
import Tables

extension Table {
  /// Nearly any short header is one slip away from a shorter name.
  private static let shortestSuggestedName = 4

  /// A warning for each unknown header that is a slip or a word away from one of `columns` which the table lacks.
  func misspeltColumns(among columns: [Column]) -> [String] {
    let absent = columns.filter { self[$0] == nil && $0.name.count >= Self.shortestSuggestedName }.map(\.name)
    return otherColumns.compactMap { position in
      let name = header[position]
      let firstWord = name.prefix { $0 != " " && $0 != "(" }.lowercased()
      guard let meant = absent.nearest(to: name) ?? absent.first(where: { $0 == firstWord }) else {
        return nil
      }
      return
        "\(file): the column \(name.quoted) is not one that tagbench knows. Did you mean \(meant.quoted)?"
    }
  }

  /// A warning for each filled column, other than those `read`, that may tell whether a price was really paid.
  func ignoredSaleColumns(read: [Int] = []) -> [String] {
    let stems = ["sold", "status", "cancel", "refund", "returned", "available", "active", "forsale"]
    return otherColumns.filter { !read.contains($0) }.compactMap { position in
      let key = Column.key(header[position])
      guard stems.contains(where: key.contains), contains(where: { $0[position] != nil }) else { return nil }
      return "\(file): the column \(header[position].quoted) was not used to tell which prices were paid. "
        + "If it marks some as unsold, cancelled or refunded, empty those prices."
    }
  }
}
