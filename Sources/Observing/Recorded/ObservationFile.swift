import Basics
import Foundation
import Tables
import Transcript

/// Observations that were made elsewhere, such as on a phone, read whole from JSON lines or one array.
package struct ObservationFile: Sendable {
  package struct Entry: Sendable {
    package var id: String
    /// The line of the file on which the observation starts.
    package var lineNumber: Int
    package var content: ObservationLine
    /// Whether the logger had no value for a part, so that `content` is only an error.
    var lacksValue = false
  }

  package let name: String
  package let entries: [Entry]
  /// The lines that a log appended twice would hold, which are not among `entries`.
  let repeats: [Entry]

  package init(at url: URL) throws {
    try self.init(JSONFile.outline(at: url), name: url.relativePath)
  }

  package init(_ outline: JSONOutline, name: String) throws {
    if let (flaw, line) = outline.flaw {
      throw InputError(ObservationFault.brokenFile(flaw), file: name, line: line)
    }
    let objects = outline.objects
    guard !objects.isEmpty else {
      throw InputError(ObservationFault.noObservation, file: name)
    }
    self.name = name
    var all = try objects.parallelBatches { try $0.map { try Self.entry(from: $0, file: name) } }
    // Among real confidences, a null one is a model's failure, and must not count as certainty.
    if all.contains(where: \.content.hasConfidence) {
      for (index, object) in objects.enumerated() where object.bytes.holdsNullConfidence {
        all[index] = Self.entryLackingValue(from: object) ?? all[index]
      }
    }
    var seen: Set<ObservationLine> = []
    let isRepeat = Dictionary(grouping: all) { $0.content.hasText && !seen.insert($0.content).inserted }
    entries = isRepeat[false] ?? []
    repeats = isRepeat[true] ?? []
    try checkCoordinates()
  }

  private static func entry(from object: JSONOutline.Object, file: String) throws(InputError) -> Entry {
    func refusal(_ fault: ObservationFault) -> InputError {
      InputError(fault, file: file, line: object.line)
    }
    let content: ObservationLine
    do {
      content = try JSONDecoder().decode(ObservationLine.self, from: object.bytes)
    } catch {
      if let entry = entryLackingValue(from: object) { return entry }
      throw refusal((error as? MalformedObservation).map { .malformed($0) } ?? .notJSON)
    }
    if let key = content.unknownKeys.first {
      if let standIn = UnknownKeys.standIn(in: object.bytes) {
        throw refusal(.malformed(standIn))
      }
      guard !content.saysNothing else {
        throw refusal(.nothingRead(exampleKey: key))
      }
    }
    guard let id = content.id?.trimmingCharacters(in: .whitespaces) else {
      throw refusal(.noID)
    }
    return Entry(id: id, lineNumber: object.line, content: content)
  }

  /// An error row for a line in which a model's failure on one photo left NaN, or null where a value is needed.
  private static func entryLackingValue(from object: JSONOutline.Object) -> Entry? {
    let text = String(decoding: object.bytes, as: UTF8.self)
    let notFinite = /([:\[,]\s*)"?[\-+]?(?:nan|inf|infinity)"?(?=\s*[,\]}])/.ignoresCase()
    let needsValue = /"(?:text|confidence)"\s*:\s*null|[\[,]\s*null\s*[,\]]/
    guard text.contains(notFinite) || text.contains(needsValue) else { return nil }
    let json = Data(text.replacing(notFinite) { $0.1 + "null" }.utf8)
    guard let parts = try? JSONSerialization.jsonObject(with: json) as? [String: Any],
      let known = try? JSONSerialization.data(
        withJSONObject: parts.filter { ["id", "synthetic"].contains($0.key) }),
      var content = try? JSONDecoder().decode(ObservationLine.self, from: known), let id = content.id
    else { return nil }
    content.error = "the observation on line \(object.line) holds NaN or null in place of a value"
    return Entry(
      id: id.trimmingCharacters(in: .whitespaces), lineNumber: object.line, content: content, lacksValue: true
    )
  }
}

extension InputError {
  /// An error in a text file, which has lines rather than rows.
  package init(_ fault: some InputFault, file: String, line: Int) {
    self.init(fault, file: "\(file), line \(line)")
  }
}
