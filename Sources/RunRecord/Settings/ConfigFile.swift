import Basics
import Foundation
import TagPipeline

extension HarnessConfig {
  /// Reads a config. A key that is no setting is an error, since a slip would silently change nothing.
  package init(json data: Data, file: String) throws {
    func refusal(_ fault: ConfigFault) -> InputError {
      InputError(fault, file: file)
    }
    guard let given = try? JSONDecoder().decode(JSONValue.self, from: data) else {
      throw refusal(.notJSON(line: Self.lineOfSyntaxFault(in: data)))
    }
    do {
      self = try JSONDecoder().decode(Self.self, from: data)
    } catch let broken as SettingRequirement {
      throw refusal(.brokenRequirement(broken))
    } catch DecodingError.dataCorrupted(let context) where context.codingPath.isEmpty {
      // The decoder does not say which number did not fit, so each setting is tried alone.
      let misfit = given.leaves.first { Self.hasMisfitNumber($0.alone) }
      throw refusal(.misfitNumber(setting: misfit?.path))
    } catch let error as DecodingError {
      throw refusal(.undecodable(error))
    }
    if let (path, nearest) = given.firstKey(absentFrom: try JSONValue(encoding: self), path: "") {
      throw refusal(.unknownSetting(path, meant: nearest))
    }
  }

  /// Every setting, as a config file holds them.
  package func json() throws -> Data { try StoredJSON.document(self) }

  /// `JSONDecoder` keeps the place of a fault to itself; `JSONSerialization` tells it.
  private static func lineOfSyntaxFault(in data: Data) -> Int? {
    guard case .failure(let error) = Result(catching: { try JSONSerialization.jsonObject(with: data) }),
      let detail = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String
    else { return nil }
    guard let offset = detail.firstMatch(of: /character (\d+)/).flatMap({ Int($0.1) }) else { return nil }
    let linesBefore = data.prefix(offset).count { $0 == UInt8(ascii: "\n") }
    return linesBefore + 1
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
