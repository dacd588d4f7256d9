import TagPipeline

/// Something besides the code that two runs did not share, and so a suspect for any change.
package struct SetupDifference: Hashable, Sendable {
  package var subject: String
  package var before: String?
  package var after: String?

  private static let settingPrefix = "setting "
  private static let componentPrefix = "reader: "
  private static let sourceSubject = "answers from"
  private static let digestLength = 8

  /// The path of the setting that differs, if it is one.
  package var setting: String? {
    subject.hasPrefix(Self.settingPrefix) ? String(subject.dropFirst(Self.settingPrefix.count)) : nil
  }

  package init(subject: String, before: String?, after: String?) {
    self.subject = subject
    self.before = before
    self.after = after
  }

  /// Like the manifests' differences, with the settings that only one of the runs knew.
  package static func all(from baseline: Run, to run: Run) throws -> [SetupDifference] {
    func knownFacts(of run: Run) throws -> [String: String] {
      var facts = try facts(of: run.manifest)
      for path in run.laterSettings { facts[settingPrefix + path] = nil }
      return facts
    }
    let differences = try all(from: knownFacts(of: baseline), to: knownFacts(of: run))
    return telling(among: differences, from: baseline.manifest, to: run.manifest)
  }

  package static func all(from baseline: RunManifest, to run: RunManifest) throws -> [SetupDifference] {
    try telling(among: all(from: facts(of: baseline), to: facts(of: run)), from: baseline, to: run)
  }

  private static func telling(
    among differences: [SetupDifference], from baseline: RunManifest, to run: RunManifest
  )
    -> [SetupDifference]
  {
    var differences = differences
    // Another model has other parts as a matter of course.
    if baseline.engine != run.engine || baseline.garmentModel != run.garmentModel {
      differences.removeAll { $0.subject.hasPrefix(componentPrefix) }
    }
    return baseline.source == run.source ? differences : differences.filter { $0.subject == sourceSubject }
  }

  package static func all(from before: [String: String], to after: [String: String]) -> [SetupDifference] {
    let subjects = Set(before.keys).union(after.keys).filter { before[$0] != after[$0] }
    return subjects.sorted().map { SetupDifference(subject: $0, before: before[$0], after: after[$0]) }
  }

  private static func facts(of manifest: RunManifest) throws -> [String: String] {
    var facts = [sourceSubject: manifest.source.rawValue]
    facts["engine"] = manifest.engine
    facts["garment model"] = manifest.garmentModel
    facts["as-of date"] = manifest.asOf?.description
    for (name, version) in manifest.components { facts[componentPrefix + name] = version }
    for (role, inputs) in Dictionary(grouping: manifest.inputs, by: \.role) where role != .predictions {
      facts["\(role.rawValue) (digest)"] = inputs.map { $0.digest.prefix(digestLength) }.joined(
        separator: ", ")
    }
    for (path, value) in try JSONValue(encoding: manifest.config.pipeline).settings {
      facts[settingPrefix + path] = value
    }
    return facts
  }
}

extension JSONValue {
  /// Each setting's value as text, under its path. A list is one setting, since a config replaces it whole.
  package var settings: [String: String] {
    guard case .object(let members) = self else { return [:] }
    var settings: [String: String] = [:]
    for (key, value) in members {
      if case .object = value {
        for (path, text) in value.settings { settings["\(key).\(path)"] = text }
      } else {
        settings[key] = value.text
      }
    }
    return settings
  }

  package var text: String {
    switch self {
    case .null: "null"
    case .boolean(let value): String(value)
    case .number(let value): Int(exactly: value).map(String.init) ?? String(value)
    case .string(let value): value
    case .array(let values): "[\(values.map(\.text).joined(separator: ", "))]"
    case .object(let members): "{\(members.map { "\($0): \($1.text)" }.sorted().joined(separator: ", "))}"
    }
  }
}
