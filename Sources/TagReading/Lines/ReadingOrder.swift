import Foundation
import Transcript

/// The order in which a person would read lines, however the photo is turned.
enum ReadingOrder {
  /// The widest angle between two lines that share a direction.
  private static let widestSharedAngle = Double.pi / 6

  /// Sorts rows from top to bottom and each row from left to right; lines without a box come last.
  static func sorted(_ lines: [TextLine]) -> [TextLine] {
    let angle = dominantDirection(of: lines) ?? 0
    let page = TextBox(center: .init(x: 0, y: 0), width: 0, height: 0, angle: angle)
    let placed = lines.compactMap { line in
      line.box.map { Placed(line: line, box: $0, position: page.offset(of: $0.center)) }
    }

    var rows: [[Placed]] = []
    for next in placed.sorted(by: { $0.position.down < $1.position.down }) {
      if let row = rows.last, row.allSatisfy(next.standsBeside) {
        rows[rows.count - 1].append(next)
      } else {
        rows.append([next])
      }
    }
    let ordered = rows.flatMap { row in row.sorted { $0.position.along < $1.position.along } }
    return ordered.map(\.line) + lines.filter { $0.box == nil }
  }

  /// The reading direction that most of the confidently read text shares, or `nil` without any box.
  static func dominantDirection(of lines: [TextLine]) -> Double? {
    let votes = lines.compactMap { line in
      line.box.map { Vote(angle: $0.angle, weight: Double(line.text.count) * line.confidence) }
    }

    /// The weighted directions of the lines that run much like `vote`, added up.
    func support(for vote: Vote) -> SIMD2<Double> {
      var sum = SIMD2<Double>.zero
      for other in votes where cos(other.angle - vote.angle) > cos(widestSharedAngle) {
        sum += other.weight * SIMD2(cos(other.angle), sin(other.angle))
      }
      return sum
    }

    let strongest = votes.map(support).max { hypot($0.x, $0.y) < hypot($1.x, $1.y) }
    return strongest.map { atan2($0.y, $0.x) }
  }

  private struct Vote {
    var angle: Double
    var weight: Double
  }

  private struct Placed {
    var line: TextLine
    var box: TextBox
    var position: (along: Double, down: Double)

    func standsBeside(_ other: Placed) -> Bool {
      abs(position.down - other.position.down) < max(box.height, other.box.height) / 2
        && abs(position.along - other.position.along) > max(box.width, other.box.width) / 2
    }
  }
}
