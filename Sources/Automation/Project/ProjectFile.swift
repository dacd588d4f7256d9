import Basics
import Foundation
import Tables
import TagPipeline

/// tagbench.json: what a repository evaluates, as its `dataset`, its `anchor` and flags of `tagbench run`.
package struct ProjectFile: Sendable {
  package static let name = "tagbench.json"
  package static let datasetKey = "dataset"
  package static let anchorKey = "anchor"
  private static let versionKey = "formatVersion"
  private static let formatVersion = 1.0

  package let url: URL
  package var members: [String: JSONValue]

  package init(_ members: [String: JSONValue], at url: URL) {
    self.members = members
    self.url = url
  }

  package init(at url: URL) throws {
    self.url = url
    let json = try JSONFile.data(at: url)
    guard case .object(let members) = try? JSONDecoder().decode(JSONValue.self, from: json) else {
      throw InputError(ProjectFault.notAnObject, file: url.relativePath)
    }
    self.members = members
    guard members[Self.versionKey, default: .number(Self.formatVersion)] == .number(Self.formatVersion) else {
      throw error(.laterFormat)
    }
    guard text(Self.datasetKey) != nil else {
      throw error(.noDataset)
    }
    guard anchor != nil || members[Self.anchorKey, default: .null] == .null else {
      throw error(.anchorNotText)
    }
  }

  /// The file in the working folder or the nearest one above it, within one git repository.
  package static func nearest() throws -> ProjectFile? {
    var prefix = ""
    for _ in URL.currentDirectory().pathComponents {
      let url = URL(filePath: prefix + name)
      if url.isTaken { return try ProjectFile(at: url) }
      if URL(filePath: prefix + ".git").isTaken { break }
      prefix += "../"
    }
    return nil
  }

  /// The nearest file, for a command that cannot do without one.
  package static func required() throws -> ProjectFile {
    guard let file = try nearest() else {
      throw InputError(ProjectFault.noProjectFile)
    }
    return file
  }

  package var folder: URL { url.absoluteURL.deletingLastPathComponent().standardizedFileURL }

  package var anchor: String? { text(Self.anchorKey) }

  /// The members that are the dataset or a flag.
  package var settings: [String: JSONValue] {
    members.filter { ![Self.anchorKey, Self.versionKey].contains($0.key) && $0.value != .null }
  }

  /// Every text among the settings, any of which may be a path.
  var texts: [String] {
    settings.values.flatMap { value -> [String] in
      guard case .array(let values) = value else { return value.text.map { [$0] } ?? [] }
      return values.compactMap(\.text)
    }
  }

  /// The file for a copy of the repository at `top`, which sees its own files and the same ones outside.
  func moved(from top: URL, to url: URL) -> ProjectFile {
    let copy = url.deletingLastPathComponent().path
    func moved(_ value: JSONValue) -> JSONValue {
      if case .array(let values) = value { return .array(values.map(moved)) }
      guard var text = value.text else { return value }
      if text == ".." || text.hasPrefix("../") { text = top.appending(path: text).standardized.path }
      // A full path into the repository would make both sides of a gate read the same file.
      return .string(text == top.path ? copy : text.replacing(top.path + "/", with: copy + "/"))
    }
    return ProjectFile(members.mapValues(moved), at: url)
  }

  func text(_ key: String) -> String? { members[key]?.text }

  package func json() throws -> Data {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    return try encoder.encode(members) + [UInt8(ascii: "\n")]
  }

  package func error(_ fault: ProjectFault) -> InputError {
    InputError(fault, file: url.relativePath)
  }
}

extension JSONValue {
  fileprivate var text: String? {
    if case .string(let text) = self, !text.isEmpty { text } else { nil }
  }
}
