import Foundation
import Transcript

extension ObservationLine {
  /// Whether the line holds no part of an observation.
  var saysNothing: Bool { observation == PhotoObservation() && error == nil }

  var hasText: Bool { observation.transcript?.lines.isEmpty == false || observation.fields != nil }

  /// Whether its reader says how sure it is. A text line without a confidence has 1.
  var hasConfidence: Bool { observation.transcript?.lines.contains { $0.confidence < 1 } ?? false }
}

extension Data {
  /// Whether this JSON has a confidence of null, which is how JavaScript writes NaN.
  var holdsNullConfidence: Bool {
    let endings = [":null", ": null", " : null"]
    return range(of: Data("null".utf8)) != nil
      && endings.contains { range(of: Data("\"confidence\"\($0)".utf8)) != nil }
  }
}
