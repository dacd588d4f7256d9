import Basics
import Foundation
import Tables
import Transcript

extension ObservationFile {
  /// How far past the photo's edge, as a share of its size, a box's centre may lie.
  private static let edgeSlack = 0.05
  /// Fewer lines say too little about which way a photo reads.
  private static let fewestLinesForDirection = 3
  /// A few photos may be upside down, so only a large share of several points to wrong coordinates.
  private static let fewestPhotosForDirection = 3
  private static let suspiciousShareUpwards = 0.8
  private static let mostKeysNamed = 5

  /// What was harmlessly left out.
  package var warnings: [String] {
    let repetition = warning("an earlier observation is repeated exactly, and counts once.", for: repeats)
    let gap = warning(
      "a value is NaN or null, so the photo counts as unread.", for: entries.filter(\.lacksValue))
    return unknownKeyWarnings + [repetition, gap].compactMap(\.self)
  }

  /// Throws where the boxes cannot mean what they say, since the layout decides which line is the brand.
  func checkCoordinates() throws(InputError) {
    if let stray = firstWithStrayBox {
      throw InputError(ObservationFault.boxOutsidePhoto, file: name, line: stray.lineNumber)
    }
    if let upwards = firstOfManyReadingUpwards {
      throw InputError(ObservationFault.linesRunUpwards, file: name, line: upwards.lineNumber)
    }
  }

  private func warning(_ text: String, for offenders: [Entry]) -> String? {
    guard let first = offenders.first else { return nil }
    let others = offenders.count > 1 ? " and \(offenders.count - 1) more" : ""
    return "\(name), line \(first.lineNumber)\(others): \(text)"
  }

  private var unknownKeyWarnings: [String] {
    let keys = Set(entries.flatMap(\.content.unknownKeys)).sorted().prefix(Self.mostKeysNamed)
    return keys.compactMap { key in
      warning(
        "the key \(key.quoted) is not read.", for: entries.filter { $0.content.unknownKeys.contains(key) })
    }
  }

  private var firstWithStrayBox: Entry? {
    entries.first { entry in
      guard let transcript = entry.content.observation.transcript, let size = transcript.photoSize else {
        return false
      }
      let inside = -Self.edgeSlack...(1 + Self.edgeSlack)
      return transcript.lines.compactMap(\.box?.center).contains { center in
        !inside.contains(center.x / Double(size.width)) || !inside.contains(center.y / Double(size.height))
      }
    }
  }

  private var firstOfManyReadingUpwards: Entry? {
    let judged = entries.filter { Self.steps(in: $0).count + 1 >= Self.fewestLinesForDirection }
    let offenders = judged.filter { entry in
      let steps = Self.steps(in: entry)
      return 2 * steps.count { $0 < 0 } > steps.count
    }
    guard judged.count >= Self.fewestPhotosForDirection,
      Double(offenders.count) >= Self.suspiciousShareUpwards * Double(judged.count)
    else { return nil }
    return offenders.first
  }

  /// How far down the page each line stands from the one before it.
  private static func steps(in entry: Entry) -> [Double] {
    let boxes = entry.content.observation.transcript?.lines.compactMap(\.box) ?? []
    return zip(boxes, boxes.dropFirst()).map { above, below in above.offset(of: below.center).down }
  }
}
