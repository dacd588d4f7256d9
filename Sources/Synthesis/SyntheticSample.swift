import TagPipeline

/// One row of a generated dataset: one look at one tag of one garment.
struct SyntheticSample: Sendable {
  let id: String
  let group: String
  let split: String
  let item: Item
  let tag: Tag
  let style: TagStyle
  let difficulty: Difficulty

  /// Every sample of the `number`th garment: its tag, and at times its care label or a second try at the first.
  static func ofGarment(_ number: Int, in market: Market, seed: Int) -> [SyntheticSample] {
    let dice = Dice(seed: seed, for: "garment \(number)")
    let group = "syn-" + String(String(1_000_000 + number).dropFirst())
    let split = dice.chance(0.6) ? "calibration" : "test"
    let wording = TagWording(market.item(dice), dice: dice)
    func sew(_ kind: Tag.Kind) -> (Tag, TagStyle) {
      (Tag(kind, of: wording, dice: dice), TagStyle(for: kind, dice: dice))
    }

    let kind: Tag.Kind = dice.pick(weighted: [(.neck, 40), (.full, 51), (.care, 6), (.blank, 3)])
    var views = [sew(kind)]
    if dice.chance(0.12) { views.append(views[0]) }
    if kind == .neck, dice.chance(wording.number == nil ? 0.15 : 0.5) { views.append(sew(.care)) }
    return zip(["a", "b", "c"], views).map { letter, view in
      SyntheticSample(
        id: group + letter, group: group, split: split, item: wording.item, tag: view.0, style: view.1,
        difficulty: dice.pick(weighted: Difficulty.weighted))
    }
  }
}
