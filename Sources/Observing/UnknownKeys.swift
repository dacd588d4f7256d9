import Basics
import Foundation
import Tables
import Transcript

/// Tells a key that can be left out from one that stands in for a part of the observation.
///
/// An absent part has a meaning of its own: a line without `confidence` counts as certain. So a confidence under
/// `score` must be refused, while the same key beside a `confidence` is only an extra.
enum UnknownKeys {
  /// A shorter name, such as `id`, is part of too many others.
  private static let shortestPart = 3

  /// The fault of the first key in this observation's JSON that seems to be meant for an absent one.
  ///
  /// The absence of an `unused` key changes nothing.
  static func standIn(in json: Data, unused: [ObservationLine.Key] = []) -> MalformedObservation? {
    guard var observation = try? JSONSerialization.jsonObject(with: json) as? [String: Any] else {
      return nil
    }
    for key in unused + [.formatVersion, .typed] { observation[key.stringValue] = true }
    for line in observation["lines"] as? [[String: Any]] ?? [] {
      if let fault = standIn(in: line, for: ObservationLine.LineKey.self, share: .confidence) { return fault }
    }
    let fields = observation["fields"] as? [String: Any] ?? [:]
    return standIn(in: fields, for: ObservationLine.FieldKey.self, share: .brandConfidence)
      ?? standIn(in: observation, for: ObservationLine.Key.self, share: nil)
  }

  /// An unknown key stands in for the absent one that it is named like, and any fraction for an absent `share`.
  private static func standIn<Key: CodingKey & CaseIterable>(
    in object: [String: Any], for _: Key.Type, share: Key?
  ) -> MalformedObservation? {
    let absent = Key.allCases.map(\.stringValue).filter { object[$0] == nil || object[$0] is NSNull }
    let absentShare = absent.first { $0 == share?.stringValue }
    for key in object.keys.sorted() where Key(stringValue: key) == nil {
      // A short start, as `brand` is of `brandSimilarities`, is a word of its own.
      let candidates = absent.filter { $0.count <= 2 * key.count }
      let alike = candidates.first { isName(key, for: $0) } ?? candidates.nearest(to: key)
      guard let meant = alike ?? (isScore(key, object[key]) ? absentShare : nil) else { continue }
      return MalformedObservation(
        "the key \(key.quoted) is not read, and there is no \(meant.quoted)",
        remedy: "Rename it to \(meant.quoted) or, if it means something else, remove it.")
    }
    return nil
  }

  /// As `latency_ms`, `latency` and `ocr_latency_ms` are for `latencyMs`.
  private static func isName(_ key: String, for known: String) -> Bool {
    let (given, wanted) = (letters(of: key), letters(of: known))
    guard min(given.count, wanted.count) >= shortestPart else { return given == wanted }
    return wanted.hasPrefix(given) || given.hasSuffix(wanted)
  }

  private static func isScore(_ key: String, _ value: Any?) -> Bool {
    let words = ["conf", "score", "prob", "certain", "likel"]
    if words.contains(where: letters(of: key).contains) { return true }
    guard let number = value as? Double ?? (value as? String).flatMap(Double.init) else { return false }
    return number > 0 && number < 1
  }

  private static func letters(of key: String) -> String { key.lowercased().filter(\.isLetter) }
}
