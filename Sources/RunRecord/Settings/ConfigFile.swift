import Basics
import Foundation
import TagPipeline

extension HarnessConfig {
  /// Reads a config. A key that is no setting is an error, since a slip would silently change nothing.
  package init(json data: Data, file: String) throws {
    func refusal(_ problem: String, _ remedy: String? = nil) -> InputError {
      InputError(problem, file: file, remedy: remedy ?? "Correct it; `tagbench config` prints every setting.")
    }
    guard let given = try? JSONDecoder().decode(JSONValue.self, from: data) else {
      let fault = Self.syntaxFault(in: data).map { " (\($0))" } ?? ""
      throw refusal(
        "this is not JSON\(fault)",
        "Write it like {\"bands\": {\"high\": 80}}, with straight quotes and no comments.")
    }
    do {
      self = try JSONDecoder().decode(Self.self, from: data)
    } catch let broken as SettingRequirement {
      throw refusal(broken.description)
    } catch DecodingError.dataCorrupted(let context) where context.codingPath.isEmpty {
      // The decoder does not say which number did not fit, so each setting is tried alone.
      let misfit = given.leaves.first { Self.hasMisfitNumber($0.alone) }
      throw refusal("\"\(misfit?.path ?? "a setting")\" needs a whole number of ordinary size")
    } catch let error as DecodingError {
      throw refusal(error.plainDescription)
    }
    if let (path, nearest) = given.firstKey(absentFrom: try JSONValue(encoding: self), path: "") {
      throw refusal("\"\(path)\" is not a setting", nearest.map { "Did you mean \"\($0)\"?" })
    }
  }

  /// Every setting, as a config file holds them.
  package func json() throws -> Data { try StoredJSON.document(self) }

  /// `JSONDecoder` keeps the place of a fault to itself; `JSONSerialization` tells it.
  private static func syntaxFault(in data: Data) -> String? {
    guard case .failure(let error) = Result(catching: { try JSONSerialization.jsonObject(with: data) }),
      let detail = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String
    else { return nil }
    guard let offset = detail.firstMatch(of: /character (\d+)/).flatMap({ Int($0.1) }) else { return detail }
    let linesBefore = data.prefix(offset).count { $0 == UInt8(ascii: "\n") }
    return "see line \(linesBefore + 1)"
  }

  private static func hasMisfitNumber(_ config: JSONValue) -> Bool {
    let result = Result { try JSONDecoder().decode(Self.self, from: JSONEncoder().encode(config)) }
    if case .failure(DecodingError.dataCorrupted) = result { return true }
    return false
  }
}

extension JSONValue {
  /// Each value that is not an object, with its path and a document that holds it alone.
  fileprivate var leaves: [(path: String, alone: JSONValue)] {
    guard case .object(let members) = self else { return [("", self)] }
    return members.sorted { $0.key < $1.key }.flatMap { key, value in
      value.leaves.map { leaf in
        let path = leaf.path.isEmpty ? key : "\(key).\(leaf.path)"
        return (path, .object([key: leaf.alone]))
      }
    }
  }

  /// The path of the first key that `known` lacks, and that of the known key which it most resembles.
  fileprivate func firstKey(absentFrom known: JSONValue, path: String) -> (path: String, nearest: String?)? {
    switch (self, known) {
    case (.object(let given), .object(let known)):
      for (key, value) in given.sorted(by: { $0.key < $1.key }) {
        if RetiredSettings.paths.contains(path + key) { continue }
        guard let counterpart = known[key] else {
          return (path + key, known.keys.nearest(to: key).map { path + $0 })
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
