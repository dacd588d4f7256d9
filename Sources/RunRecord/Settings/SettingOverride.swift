import Basics
import Foundation
import TagPipeline

/// One setting that is given apart from the config, as in `bands.high=85`.
package struct SettingOverride: Sendable {
  private let path: [String]
  private let value: JSONValue

  /// The value is JSON, or else text.
  package init?(_ assignment: String) {
    let sides = assignment.split(separator: "=", maxSplits: 1).map { $0.trimmingCharacters(in: .whitespaces) }
    guard sides.count == 2 else { return nil }
    path = sides[0].split(separator: ".", omittingEmptySubsequences: false).map(String.init)
    value = (try? JSONDecoder().decode(JSONValue.self, from: Data(sides[1].utf8))) ?? .string(sides[1])
  }

  /// The JSON of a config, or of none, with these settings over it. Throws for one that is no setting or no fit.
  package static func apply(_ overrides: [SettingOverride], to json: Data?) throws -> Data? {
    // Only a stored config may still name a setting that has gone.
    if let retired = overrides.map({ $0.path.joined(separator: ".") }).first(
      where: RetiredSettings.paths.contains)
    {
      throw InputError(ConfigFault.retiredSetting(retired), file: "--set")
    }
    // A config that is no JSON is left for its own reader to explain.
    guard !overrides.isEmpty,
      let config = try? JSONDecoder().decode(JSONValue.self, from: json ?? Data("{}".utf8))
    else { return json }
    let changed = try JSONEncoder().encode(
      overrides.reduce(config) { $0.setting($1.path[...], to: $1.value) })
    _ = try HarnessConfig(json: changed, file: json == nil ? "--set" : "the config with --set")
    return changed
  }
}

extension JSONValue {
  fileprivate func setting(_ path: ArraySlice<String>, to value: JSONValue) -> JSONValue {
    guard let key = path.first else { return value }
    var members: [String: JSONValue] = if case .object(let members) = self { members } else { [:] }
    members[key] = members[key, default: .null].setting(path.dropFirst(), to: value)
    return .object(members)
  }
}
