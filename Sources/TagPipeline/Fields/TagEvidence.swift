/// What one photo's text says, with what only other evidence can settle about the brand.
struct TagEvidence {
  /// The evidence of a food label or a receipt.
  static var otherText: TagEvidence {
    var evidence = TagEvidence(isOtherText: true)
    evidence.tag.notes = ["The text is not a garment's tag."]
    return evidence
  }

  /// The fields, and the listed brand that the text or a number names.
  var tag = TagInterpretation()
  /// The lines, in the transcript's order; `nil` where there are none to search.
  var text: TagText?
  /// Whether the tag's brand rests on nothing but a misread name or an ordinary word.
  var isBrandDoubtful = false
  var guesses: [NameGuess] = []
  /// The catalog's entries whose names stand on the tag for a place, a supplier or the like.
  var disclaimed: Set<Int> = []
  var isOtherText = false
  /// How likely the photo shows a whole garment; 0 if no model said.
  var wholeView = 0.0

  var hasFirmBrand: Bool { tag.brand != nil && !isBrandDoubtful }
}
