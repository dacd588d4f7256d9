/// One garment from the market, of which samples can be taken.
struct SyntheticGarment {
  private static let calibrationShare = 0.6
  private static let tagKinds: [(option: Tag.Kind, weight: Int)] = [
    (.neck, 40), (.full, 51), (.care, 6), (.blank, 3),
  ]
  private static let secondTryShare = 0.12
  /// How often the care tag is photographed after the neck tag; more often when it may show a number.
  private static let careShareWithNumber = 0.5
  private static let careShareWithoutNumber = 0.15
  /// The share of observed samples with several photos.
  private static let fourPhotoShare = 0.25

  private let dice: Dice
  private let group: String
  private let split: String
  private let wording: TagWording

  /// The `number`th garment of those that `--count` asks for.
  init(number: Int, in market: Market, seed: Int) {
    self.init(
      group: "syn-" + Self.padded(number, digits: 6), market: market,
      dice: Dice(seed: seed, for: "garment \(number)"))
  }

  /// The `number`th garment of those that `--garments` adds.
  init(added number: Int, in market: Market, seed: Int) {
    self.init(
      group: "syn-g" + Self.padded(number, digits: 5), market: market,
      dice: Dice(seed: seed, for: "added garment \(number)"))
  }

  private init(group: String, market: Market, dice: Dice) {
    self.dice = dice
    self.group = group
    split = dice.chance(Self.calibrationShare) ? "calibration" : "test"
    wording = TagWording(market.item(dice), dice: dice)
  }

  /// Samples of one photo each: its tag, and at times its care label or a second try at the first.
  func singlePhotos() -> [SyntheticSample] {
    let kind = dice.pick(weighted: Self.tagKinds)
    var views = [makeTag(kind)]
    if dice.chance(Self.secondTryShare) { views.append(views[0]) }
    let careShare = wording.number == nil ? Self.careShareWithoutNumber : Self.careShareWithNumber
    if kind == .neck, dice.chance(careShare) { views.append(makeTag(.care)) }
    return zip(["a", "b", "c"], views).map { letter, view in sample(id: group + letter, of: view) }
  }

  /// One sample as a reseller takes it: neck tag, care tag, whole view and fabric.
  func fourPhotos() -> SyntheticSample {
    let neck = makeTag(.neck)
    let care = makeTag(.care)
    return sample(id: group, of: neck, others: [.tag(care.tag, care.style), .wholeGarment, .fabric])
  }

  /// One sample as a shopper takes it: mostly a single tag.
  func scan() -> SyntheticSample {
    if dice.chance(Self.fourPhotoShare) { return fourPhotos() }
    let kind = dice.pick(weighted: Self.tagKinds)
    return sample(id: group, of: makeTag(kind))
  }

  private func makeTag(_ kind: Tag.Kind) -> (tag: Tag, style: TagStyle) {
    (Tag(kind, of: wording, dice: dice), TagStyle(for: kind, dice: dice))
  }

  private func sample(id: String, of view: (tag: Tag, style: TagStyle), others: [SyntheticSample.Shot] = [])
    -> SyntheticSample
  {
    var shots = [SyntheticSample.Shot.tag(view.tag, view.style)]
    for shot in others { shots.insert(shot, at: dice.roll(0...shots.count)) }
    return SyntheticSample(
      id: id, group: group, split: split, item: wording.item, tag: view.tag, style: view.style,
      difficulty: dice.pick(weighted: Difficulty.weighted), shots: shots)
  }

  private static func padded(_ number: Int, digits: Int) -> String {
    String((String(repeating: "0", count: digits) + String(number)).suffix(digits))
  }
}
