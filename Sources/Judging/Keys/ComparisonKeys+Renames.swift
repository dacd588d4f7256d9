import RunRecord
import TagPipeline

extension ComparisonKeys {
  /// The baseline's keys, with each brand that another catalog only renamed.
  ///
  /// A name is a renaming if it is new, and has exactly one of the baseline's brands among its aliases. A name that
  /// takes in two brands is neither of them.
  package convenience init(baseline: Run, allowingRenamesIn aliases: [String: String]) {
    guard aliases != baseline.aliases else {
      self.init(aliases: aliases)
      return
    }
    let old = ComparisonKeys(aliases: baseline.aliases)
    let new = ComparisonKeys(aliases: aliases)
    let labels = Set(baseline.records.compactMap { $0.labels[.brand] }).flatMap(\.values)
    let known = Set((labels + baseline.aliases.values).map { old.key(of: $0, for: .brand) })

    var combined = baseline.aliases
    for (name, brands) in Dictionary(grouping: known, by: { new.key(of: $0, for: .brand) }) {
      let isNew = !known.contains(old.key(of: name, for: .brand))
      if isNew, brands.count == 1 { combined[name] = brands[0] }
    }
    self.init(aliases: combined)
  }
}
