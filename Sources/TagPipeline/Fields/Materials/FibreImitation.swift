/// The wordings in which a tag names a natural fibre that the garment only resembles, or has only in part.
enum FibreImitation {
  private static let imitated: Set<Fibre> = [
    "leather", "silk", "wool", "cashmere", "mohair", "angora", "alpaca", "down", "feather", "linen", "cotton",
  ]
  private static let before = Lexicon(
    listing: """
      faux|bonded|fake|mock|imitation|imitated|simulated|artificial|synthetic|man made|vegan|art|like|non|no|simili|simil
      similar|fausse|imitación|imitación de|imitação de|imitazione|finta|finto|kunst|synthetik|imitatie|effet|efecto
      effetto|aspect|tipo
      """)
  private static let after = Lexicon(
    listing: """
      like|free|blend|rich|look|effect|feel|touch|imitation|alternative|substitute|optik|imitat|synthétique|artificiel|artificielle
      sintético|sintética|artificial|artificiale|vegano|vegana|végan
      """)
  /// `ECO COTTON` is cotton, but `ECO LEATHER` is plastic.
  private static let besideLeather = Lexicon(
    listing: "eco|ecologica|ecologico|PU|PVC|micro|microfiber|microfibre|ultra|tech")

  static func isMeant(by mention: Fibre.Mention, in text: TagText) -> Bool {
    guard imitated.contains(mention.value) else { return false }
    let tokens = text.tokenRange(of: mention.range)
    let word = text.byteRange(ofTokens: tokens)
    let isLeather = mention.value == "leather"
    // `KUNSTLEDER`, `LEDERIMITAT` and `FAUXLEATHER` are single words.
    let head = text.bytes[word.lowerBound..<mention.range.lowerBound]
    let tail = text.bytes[mention.range.upperBound..<word.upperBound]
    if before.contains(head) || after.contains(tail) { return true }
    if isLeather, besideLeather.contains(head) || text.hasNeighbour(of: tokens, in: besideLeather) {
      return true
    }

    if text.phrase(before: tokens.lowerBound, in: before) != nil { return true }
    let isFollowedClosely = text.marks(before: tokens.upperBound).isSubset(of: [.space, .dash])
    return isFollowedClosely && text.phrase(at: tokens.upperBound, in: after) != nil
  }
}
