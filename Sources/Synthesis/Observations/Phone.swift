import Drawing
import Foundation

/// Stands in for the app's reader and image models: what they would report of a sample's photos, faults included.
struct Phone {
  static let frame = Position(3024, 4032)

  /// The classes of the app's garment classifier, by the market's garments.
  private static let classes = [
    "t-shirt": "short_sleeved_shirt", "shirt": "long_sleeved_shirt", "sweater": "long_sleeved_shirt",
    "hoodie": "long_sleeved_shirt", "jacket": "long_sleeved_outwear", "dress": "short_sleeved_dress",
    "skirt": "skirt", "jeans": "trousers",
  ]
  private static let confusedGarmentShare = 0.08
  /// On a full rail, the poorer the photo, the likelier that it catches the next garment's label.
  private static let strayLabelsPerWear = 0.22
  private static let typicalLatency = 280.0
  private static let latencySpread = 0.3
  // What a line's confidence loses at the worst wear.
  private static let confidenceLossWhenRight = 0...0.25
  private static let confidenceLossWhenMisread = 0.15...0.7
  // The image models' scores, and the share of the visual one that the worst wear takes.
  private static let scoresWhenRight = 0.7...1
  private static let scoresOfConfusedGarment = 0.4...0.8
  private static let scoresOfStrayLabel = 0.05...0.6
  private static let visualLosses = 0...0.5
  /// A letter's width, and the distance between lines, in heights of a line.
  private static let letterWidth = 0.62
  private static let leading = 1.5

  private let sample: SyntheticSample
  private let dice: Dice
  /// The brand on a neighbouring garment's label, if the photo of the main tag shows one.
  private let strayBrand: String?

  init(scanning sample: SyntheticSample, in market: Market, seed: Int) {
    let dice = Dice(seed: seed, for: "observation \(sample.id)")
    self.sample = sample
    self.dice = dice
    let hasStray = dice.chance(Self.strayLabelsPerWear * sample.difficulty.wear)
    strayBrand = hasStray ? market.item(dice).maker.entry.brand.uppercased() : nil
  }

  func observations() -> [PhoneLog] {
    sample.shots.map { shot in
      let latency = Self.typicalLatency * dice.factor(spread: Self.latencySpread)
      var observation = PhoneLog(id: sample.id, latencyMs: Int(latency))
      switch shot {
      case .tag(let tag, _):
        observation.lines = read(tag)
        // With one tag photo, the app's photo of the whole item is logged on the same line.
        if sample.shots.count == 1 { addImageScores(to: &observation) }
      case .wholeGarment: addImageScores(to: &observation)
      case .fabric: break
      }
      return observation
    }
  }

  private func read(_ tag: Tag) -> [PhoneLog.Text] {
    var lines = tag.lines
    if let strayBrand, tag.kind == sample.tag.kind {
      lines.insert(Tag.Line(text: strayBrand, role: .brand), at: 0)
    }
    let sizes = lines.map { Position(Double($0.text.count) * Self.letterWidth, 1) * Self.height(of: $0.role) }
    let extent = Position(sizes.map(\.x).max() ?? 1, sizes.reduce(Self.leading) { $0 + $1.y * Self.leading })
    let zoom = dice.uniform(sample.difficulty.fill) * (Self.frame / extent).min()
    var top = (Self.frame.y - extent.y * zoom) / 2
    var texts: [PhoneLog.Text] = []
    for (line, size) in zip(lines, sizes) {
      let corner = Position((Self.frame.x - size.x * zoom) / 2, Self.frame.y - top - size.y * zoom)
      if let text = read(line.text, at: corner / Self.frame, size: size * zoom / Self.frame) {
        texts.append(text)
      }
      top += size.y * zoom * Self.leading
    }
    return texts
  }

  private func read(_ text: String, at corner: Position, size: Position) -> PhoneLog.Text? {
    let difficulty = sample.difficulty
    let seen = Tag.misread(text, misreadRate: difficulty.misreadRate, dice: dice)
    guard !dice.chance(difficulty.misreadRate), !seen.allSatisfy(\.isWhitespace) else { return nil }
    let loss = dice.uniform(seen == text ? Self.confidenceLossWhenRight : Self.confidenceLossWhenMisread)
    return PhoneLog.Text(
      text: seen, confidence: (1 - loss * difficulty.wear).rounded(decimals: 2),
      box: [corner.x, corner.y, size.x, size.y].map { $0.rounded(decimals: 4) })
  }

  /// The scores fall with the photo's quality and when the scan goes wrong, but never tell for certain.
  private func addImageScores(to observation: inout PhoneLog) {
    let isConfused = dice.chance(Self.confusedGarmentShare)
    let garment = isConfused ? dice.pick(GarmentKind.all) : sample.item.product.garment
    let garmentScore = dice.uniform(isConfused ? Self.scoresOfConfusedGarment : Self.scoresWhenRight)
    let match = dice.uniform(strayBrand == nil ? Self.scoresWhenRight : Self.scoresOfStrayLabel)
    let loss = dice.uniform(Self.visualLosses) * sample.difficulty.wear
    observation.garment = Self.classes[garment.name]
    observation.garmentScore = garmentScore.rounded(decimals: 2)
    observation.visualScore = (match * (1 - loss)).rounded(decimals: 2)
  }

  /// In heights of a line of details.
  private static func height(of role: Tag.Line.Role) -> Double {
    switch role {
    case .brand: 2.4
    case .size: 1.4
    case .detail: 1
    }
  }
}

extension Double {
  fileprivate func rounded(decimals: Int) -> Double {
    let scale = pow(10, Double(decimals))
    return (self * scale).rounded() / scale
  }
}
