import Basics
import CommandKit
import Foundation
import TagPipeline

/// Between the members of tagbench.json and the arguments of a command line.
extension ProjectFile {
  /// The flags whose value is a shell command, which runs in the file's folder.
  private static let commandFlags = ["reader-command", "garment-command"]
  /// Flags that answer one question. A command line that gives one of them overrides the file's other.
  private static let rivals = [
    ["engine", "reader-command", "observations"], ["garment-model", "garment-command", "observations"],
    ["cache", "no-cache"],
  ]
  /// The flag whose values add to the file's, where any other flag's replace them.
  private static let settingsKey = "set"

  /// The file that says what these arguments, given in the working folder, say.
  package init(_ arguments: [Argument], at url: URL) {
    self.init([:], at: url)
    for (key, given) in Dictionary(grouping: arguments, by: \.syntax.key) {
      let values = given.map { argument -> JSONValue in
        guard let value = argument.value else { return .boolean(true) }
        return .string(argument.syntax.takesPath ? Self.path(to: URL(filePath: value), from: folder) : value)
      }
      members[key] = given[0].syntax.repeats ? .array(values) : values[0]
    }
  }

  /// The file's settings as arguments of `syntax`, but for those that the `given` ones override.
  package func arguments(for syntax: [Syntax], besides given: [Argument]) throws -> [Argument] {
    let givenKeys = Set(given.map(\.syntax.key)).subtracting([Self.settingsKey])
    let overridden = givenKeys.union(Self.rivals.filter { !givenKeys.isDisjoint(with: $0) }.joined())
    return try settings.sorted { $0.key < $1.key }.flatMap { key, value -> [Argument] in
      guard let parameter = syntax.first(where: { $0.key == key }) else {
        let meant = (syntax.map(\.key) + [Self.anchorKey]).nearest(to: key.trimmingCharacters(in: ["-"]))
        throw error(.unknownFlag(key: key, meant: meant))
      }
      return overridden.contains(key) ? [] : try arguments(giving: value, to: parameter)
    }
  }

  private func arguments(giving value: JSONValue, to parameter: Syntax) throws -> [Argument] {
    func argument(_ word: String?) -> [Argument] { [Argument(parameter, word, origin: url.relativePath)] }
    switch value {
    case .boolean(let isOn) where !parameter.takesValue:
      return isOn ? argument(nil) : []
    case .string(let text) where parameter.takesValue:
      return argument(fromWorkingFolder(text, for: parameter))
    case .number where parameter.takesValue:
      return argument(try value.compactJSON())
    case .array(let values) where parameter.repeats:
      return try values.flatMap { try arguments(giving: $0, to: parameter) }
    case .object(let settings) where parameter.key == Self.settingsKey:
      return try settings.sorted { $0.key < $1.key }.flatMap {
        argument("\($0.key)=\(try $0.value.compactJSON())")
      }
    default:
      throw error(.wrongKindOfValue(key: parameter.key, takesValue: parameter.takesValue))
    }
  }

  /// The value as it must be written here to mean what it does beside the file.
  private func fromWorkingFolder(_ text: String, for parameter: Syntax) -> String {
    let way = Self.path(to: folder, from: .currentDirectory())
    guard way != "." else { return text }
    if Self.commandFlags.contains(parameter.key) { return "cd \(way) || exit; \(text)" }
    return parameter.takesPath && !text.hasPrefix("/") ? "\(way)/\(text)" : text
  }

  /// A relative path, unless a full one was given for a place outside `folder`.
  package static func path(to place: URL, from folder: URL) -> String {
    let target = place.absoluteURL.standardized.pathComponents
    let start = folder.absoluteURL.standardized.pathComponents
    let shared = zip(target, start).prefix(while: ==).count
    let climb = Array(repeating: "..", count: start.count - shared)
    let isAbove = shared == target.count
    guard climb.isEmpty || isAbove || !place.relativePath.hasPrefix("/") else { return place.path }
    let steps = climb + target.dropFirst(shared)
    return steps.isEmpty ? "." : steps.joined(separator: "/")
  }
}

extension JSONValue {
  fileprivate func compactJSON() throws -> String {
    String(decoding: try JSONEncoder().encode(self), as: UTF8.self)
  }
}
