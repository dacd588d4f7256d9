import Tables

/// Tells from a column's distinct cells what it holds, where its header leaves that open.
package enum CellContent {
  @Sendable package static func isAmounts(_ cells: [String]) -> Bool {
    isMostly(cells) { WrittenNumber($0)?.isPercent == false }
  }

  /// Amounts that cannot be counts, since some have a currency or cents.
  @Sendable static func isMoney(_ cells: [String]) -> Bool {
    isAmounts(cells) && !isFlags(cells) && cells.contains { WrittenNumber($0) != nil && Int($0) == nil }
  }

  /// A bare number could be a spreadsheet's date, but is more often a price or a postcode.
  @Sendable static func isDates(_ cells: [String]) -> Bool {
    isMostly(cells) { WrittenDate.readings(of: $0) != nil && Double($0) == nil }
  }

  @Sendable package static func isFlags(_ cells: [String]) -> Bool {
    isMostly(cells) { Bool(cell: $0) != nil || Standing(status: $0) != nil }
  }

  @Sendable static func hasStatus(_ cells: [String]) -> Bool {
    cells.contains { Standing(status: $0) != nil }
  }

  @Sendable static func isKinds(_ cells: [String]) -> Bool {
    cells.contains { ["order", "sale", "refund", "payout", "sold", "active"].contains($0.keyword) }
  }

  /// Two letters are more likely a country than francs or kroner.
  static func currencies(in cells: [String]) -> [Currency] {
    isMostly(cells) { $0.count != 2 && Currency($0) != nil } ? cells.compactMap { Currency($0) } : []
  }

  static func isMostly(_ cells: [String], _ test: (String) -> Bool) -> Bool {
    let stated = cells.filter { !$0.isPlaceholder }
    return stated.count(where: test) * 2 > stated.count
  }
}
