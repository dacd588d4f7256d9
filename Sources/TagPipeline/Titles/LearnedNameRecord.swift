/// How each name that was learned from the comps fares in the titles of comps whose brand is known.
///
/// No word list can say that "Wish" is an everyday word and "Tobi" is not, but sellers' own titles do.
struct LearnedNameRecord: Sendable {
  enum Standing {
    /// Most titles that hold it are of other brands.
    case misleading
    case unconfirmed
    /// Nearly all of several titles that hold it are of its brand.
    case confirmed
  }

  private struct Tally: Sendable {
    var own = 0
    var other = 0
  }

  private static let fewestOwnTitles = 3
  private static let ownTitlesPerOther = 4

  private var tallies: [Int: Tally] = [:]

  init() {}

  init(of comps: [Comp], catalog: Catalog) {
    guard !catalog.learnedNames.isEmpty, comps.contains(where: { $0.brand == nil && $0.title != nil }) else {
      return
    }
    for comp in comps {
      guard let title = comp.title, let brand = comp.brand, let entry = catalog.spellings.entry(named: brand)
      else { continue }
      for mention in TitleText(title).mentions(in: catalog) where mention.spelling.isLearned {
        if mention.entry == entry {
          tallies[mention.entry, default: Tally()].own += 1
        } else {
          tallies[mention.entry, default: Tally()].other += 1
        }
      }
    }
  }

  func standing(of entry: Int) -> Standing {
    let tally = tallies[entry] ?? Tally()
    if tally.other > tally.own { return .misleading }
    let isConfirmed = tally.own >= max(Self.fewestOwnTitles, Self.ownTitlesPerOther * tally.other)
    return isConfirmed ? .confirmed : .unconfirmed
  }
}
