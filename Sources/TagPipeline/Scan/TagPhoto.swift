/// One photo's text and what it says, as a candidate for the garment's tag.
struct TagPhoto {
  /// What each kind of evidence adds to a photo's merit.
  ///
  /// A likely brand outweighs all the other fields together, since the price depends on it. A wild guess
  /// from a print weighs less than a care label's facts.
  private enum Merit {
    /// For each unit of the brand's signals.
    static let brandSignal = 2.0
    /// For a listed brand whose signals reach `firmSignal`, which then outweighs any guess.
    static let listedBrand = 2.0
    static let firmSignal = 0.5
    static let otherField = 0.2
    /// Text on a whole garment is a print, or a tag too small to read well.
    static let wholeView = -0.3
  }

  /// The photo's index among the garment's.
  let position: Int
  let transcript: Transcript
  let tag: TagInterpretation
  let wholeView: Double

  var hasText: Bool { transcript.hasText }

  /// Whether this is the likelier tag. Equals are told apart by their text, never by their order.
  func isBetter(than other: TagPhoto) -> Bool {
    if hasText != other.hasText { return hasText }
    if merit != other.merit { return merit > other.merit }
    if confidentLength != other.confidentLength { return confidentLength > other.confidentLength }
    return transcript.text < other.transcript.text
  }

  private var confidentLength: Double {
    transcript.lines.map { Double($0.text.count) * $0.confidence }.reduce(0, +)
  }

  private var merit: Double {
    let otherFields = TagField.allCases.count { $0 != .brand && tag[$0] != nil }
    let signal = tag.textSignal + tag.numberSignal
    let isFirm = tag.isBrandListed == true && signal >= Merit.firmSignal
    var merit = Merit.brandSignal * signal
    if isFirm { merit += Merit.listedBrand }
    merit += Merit.otherField * Double(otherFields)
    merit += Merit.wholeView * wholeView
    return merit
  }
}

extension Transcript {
  var hasText: Bool { lines.contains { $0.text.contains { $0.isLetter || $0.isNumber } } }
}
