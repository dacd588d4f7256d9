import Foundation
import Transcript

/// Learns from a photo's lines how narrow the next strip can be, since the model's cost grows with the width.
struct StretchEstimator {
  private static let initialStretch = 0.75
  private static let limits = 0.5...1.3
  /// The share of the model's steps that a strip's characters should fill.
  private static let density = 0.58

  private static let fewestCharacters = 8
  private static let mostLinesCompared = 3
  /// The logarithm of the greatest ratio between heights that are alike.
  private static let similarLogHeight = 0.3

  private var sureLines: [ReadLine] = []

  mutating func learn(from line: ReadLine) {
    if line.isSure, line.reading.length >= Self.fewestCharacters { sureLines.append(line) }
  }

  /// What the last lines of about the same height would have allowed.
  func stretch(for box: TextBox) -> Double {
    let alike = sureLines.filter { abs(log($0.box.height / box.height)) < Self.similarLogHeight }
    guard !alike.isEmpty else { return Self.initialStretch }
    let stretches = alike.suffix(Self.mostLinesCompared).map { line in
      line.stretch(forDensity: Self.density) * box.height / line.box.height
    }
    let mean = stretches.reduce(0, +) / Double(stretches.count)
    return min(max(mean, Self.limits.lowerBound), Self.limits.upperBound)
  }
}
