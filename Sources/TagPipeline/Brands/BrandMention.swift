/// A spelling of a brand, as found on a tag.
struct BrandMention {
  enum Standing {
    /// It names the brand by itself.
    case suffices
    /// It names the brand if a registered number or the picture agrees.
    case needsSupport
    /// The words around it make it a place, a supplier or the like.
    case disclaimed
  }

  let spelling: BrandSpellings.Spelling
  let tokens: Range<Int>
  let lines: ClosedRange<Int>
  let edits: Double
  /// The reader's confidence in the text, lowered for the edits.
  let signal: Double
  /// How much of a wordmark it looks: tall and on a line of its own is 1.
  let prominence: Double
  /// Whether it was misread or is an ordinary word, and so may not mean the brand at all.
  let isDoubtful: Bool
  var standing: Standing

  var suffices: Bool { standing == .suffices }
  var entry: Int { spelling.entry }
  var isProductLine: Bool { spelling.kind == .productLine }

  /// What the text does to the brand, as a note words it.
  var verb: String {
    if isProductLine { return "is a product line of" }
    return edits > 0 ? "loosely matches" : "names"
  }
}
