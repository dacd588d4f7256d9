/// One thing about some words that speaks for or against their being the maker's name.
enum NameCue {
  // What the tag prints with the words.
  case webAddress, confirmedByWeb, trademark, houseWording, repeated, cropped, onAnotherPhoto
  // Where they stand, and how tall.
  case onTag, farFromTag, first, amongWording, aboveCareText, amongScraps
  case tall, small, towering, labelSized, besideOtherName, atEdge
  // What they are.
  case initials, short, long, sentence, everydayWords, holdsListedWord, digits, unpronounceable, careSymbols

  /// The feature that counts it; `nil` if it rules the words out. Most cues are too rare for a weight of their own.
  var feature: BrandFeature? {
    switch self {
    case .webAddress, .confirmedByWeb, .trademark, .houseWording, .repeated: .markedAsName
    case .onAnotherPhoto: .onAnotherPhoto
    case .onTag: .onTag
    case .labelSized: .labelSized
    case .besideOtherName, .atEdge: .mayBeFragment
    case .first, .tall: .prominent
    case .small, .farFromTag, .amongWording, .aboveCareText: .outOfPlace
    case .short, .long, .sentence, .everydayWords, .holdsListedWord, .digits, .unpronounceable: .unlikeName
    case .towering, .amongScraps, .initials, .careSymbols, .cropped: nil
    }
  }

  /// The words for a cue in favour, which follow "it".
  var reason: String? {
    switch self {
    case .webAddress, .confirmedByWeb: "is in a web address"
    case .trademark: "has a trade mark's sign"
    case .houseWording: "is worded as a maker's name"
    case .repeated: "is printed twice"
    case .onAnotherPhoto: "is on another photo too"
    case .onTag: "stands beside a tag's wording"
    case .first: "comes first"
    case .tall: "is in tall letters"
    case .labelSized: "is in a label's small letters"
    default: nil
    }
  }
}
