import RunRecord

/// A change between two nights that can move their figures while the pipeline's code stays the same.
package struct SetupChange: Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case dataset, engine, config
  }

  package var kind: Kind
  /// What differs, such as "bands.high: 80 → 85".
  package var details: [String]

  /// Comps and the as-of date move every night, and so are no event.
  static func all(from old: RunManifest, to new: RunManifest) throws -> [SetupChange] {
    let changes = [
      SetupChange(kind: .dataset, details: datasetDetails(from: old, to: new)),
      SetupChange(kind: .engine, details: engineDetails(from: old, to: new)),
      SetupChange(kind: .config, details: try configDetails(from: old, to: new)),
    ]
    return changes.filter { !$0.details.isEmpty }
  }

  private static func datasetDetails(from old: RunManifest, to new: RunManifest) -> [String] {
    var details = moved("name", from: old.datasetName, to: new.datasetName)
    details += moved("split", from: old.split, to: new.split)
    details += moved("currency", from: old.currency, to: new.currency)
    details += moved("samples", from: String(old.sampleCount), to: String(new.sampleCount))
    let isEdited = old.digests(of: [.labels]) != new.digests(of: [.labels])
    return details.isEmpty && isEdited ? ["the labels file was edited"] : details
  }

  private static func engineDetails(from old: RunManifest, to new: RunManifest) -> [String] {
    var details = moved("answers from", from: old.source.rawValue, to: new.source.rawValue)
    details += moved("engine", from: old.engine, to: new.engine)
    guard details.isEmpty else { return details }
    let components = SetupDifference.all(from: old.components, to: new.components)
    return components.flatMap { moved($0.subject, from: $0.before, to: $0.after) }
  }

  private static func configDetails(from old: RunManifest, to new: RunManifest) throws -> [String] {
    var details: [String] = []
    for difference in try SetupDifference.all(from: old, to: new) {
      guard let setting = difference.setting else { continue }
      details += moved(setting, from: difference.before, to: difference.after)
    }
    details += moved("outcome", from: old.outcome.rawValue, to: new.outcome.rawValue)
    let catalogs: [RunManifest.Input.Role] = [.catalog, .builtInCatalog]
    if old.digests(of: catalogs) != new.digests(of: catalogs) { details.append("the catalog was edited") }
    return details
  }

  private static func moved(_ subject: String, from before: String?, to after: String?) -> [String] {
    before == after ? [] : ["\(subject): \(before ?? "none") → \(after ?? "none")"]
  }
}

extension RunManifest {
  fileprivate func digests(of roles: [Input.Role]) -> [String] {
    inputs.filter { roles.contains($0.role) }.map(\.digest)
  }
}
