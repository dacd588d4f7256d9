import Foundation

/// One thing about some words that speaks for or against their being the maker's name.
enum NameCue {
  // What the tag prints with the words.
  case webAddress, confirmedByWeb, trademark, houseWording, repeated, cropped
  // Where they stand, and how tall.
  case onTag, farFromTag, first, amongWording, aboveCareText, amongScraps
  case tall, small, towering, labelSized
  // What they are.
  case initials, short, long, sentence, everydayWords, holdsListedWord, digits, unpronounceable, careSymbols

  /// The log-odds of words about which nothing is known.
  private static let prior = -1.0
  /// The log-odds that are lost for each unit by which legibility falls short of 1.
  private static let doubtCost = 5.0

  /// What it adds to the log-odds. These are judgements in half steps, not fitted numbers.
  var points: Double {
    switch self {
    case .confirmedByWeb: 2.5
    case .webAddress: 2
    case .onTag, .trademark, .houseWording: 1.5
    case .first, .tall, .labelSized: 1
    case .repeated: 0.5
    case .short, .small, .everydayWords: -0.5
    case .long, .digits, .aboveCareText, .farFromTag: -1
    case .sentence, .amongWording, .unpronounceable: -1.5
    case .holdsListedWord: -2.5
    case .towering, .amongScraps, .initials, .careSymbols, .cropped: -3
    }
  }

  /// The words for a cue in favour, which follow "it".
  var reason: String? {
    switch self {
    case .webAddress, .confirmedByWeb: "is in a web address"
    case .trademark: "has a trade mark's sign"
    case .houseWording: "is worded as a maker's name"
    case .repeated: "is printed twice"
    case .onTag: "stands beside a tag's wording"
    case .first: "comes first"
    case .tall: "is in tall letters"
    case .labelSized: "is in a label's small letters"
    default: nil
    }
  }

  /// How likely words with these cues are to be the name, from 0 to 1.
  static func likelihood(of cues: [NameCue], legibility: Double) -> Double {
    let odds = cues.reduce(prior) { $0 + $1.points } - doubtCost * (1 - legibility)
    return 1 / (1 + exp(-odds))
  }
}
