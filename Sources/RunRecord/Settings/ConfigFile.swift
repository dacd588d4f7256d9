import Basics
import Foundation
import TagPipeline

extension HarnessConfig {
  /// Reads a config. A key that is no setting is an error, since a slip would silently change nothing.
  package init(json data: Data, file: String) throws {
    func refusal(_ problem: String, remedy: String) -> InputError {
      InputError(problem, file: file, remedy: remedy)
    }
    do {
      self = try JSONDecoder().decode(Self.self, from: data)
    } catch let broken as SettingRequirement {
      throw refusal(broken.description, remedy: "Correct it, or leave it out for the default.")
    } catch let error as DecodingError {
      throw refusal(error.plainDescription, remedy: "Correct it; `tagbench config` prints every setting.")
    }
    let given = try JSONDecoder().decode(JSONValue.self, from: data)
    if let (path, nearest) = given.firstKey(absentFrom: try JSONValue(encoding: self), path: "") {
      throw refusal(
        "\"\(path)\" is not a setting",
        remedy: nearest.map { "Did you mean \"\($0)\"?" } ?? "Remove it; `tagbench config` prints every setting.")
    }
  }

  /// Every setting, as a config file holds them.
  package func json() throws -> Data { try StoredJSON.document(self) }
}

extension JSONValue {
  fileprivate func firstKey(absentFrom known: JSONValue, path: String) -> (path: String, nearest: String?)? {
    switch (self, known) {
    case (.object(let given), .object(let known)):
      for (key, value) in given.sorted(by: { $0.key < $1.key }) {
        guard let counterpart = known[key] else {
          let nearest = known.keys.nearest(to: key)
          // An optional setting that is null is not written back.
          if value == .null, nearest == nil, !path.isEmpty { continue }
          return (path + key, nearest.map { path + $0 })
        }
        if let absent = value.firstKey(absentFrom: counterpart, path: "\(path)\(key).") { return absent }
      }
      return nil
    case (.array(let given), .array(let known)):
      return zip(given, known).lazy.compactMap { $0.firstKey(absentFrom: $1, path: path) }.first
    default:
      return nil
    }
  }
}
