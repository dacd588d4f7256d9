/// Shoes and clothes never price each other.
enum Wear: Sendable { case shoes, clothes }

/// A broad kind of garment on which image models, labels and comps can agree: a hoodie is a top.
///
/// A garment outside the families, such as a bra, is a family of its own and equals only its own name.
public struct GarmentFamily: Hashable, Sendable {
  /// `top`, `outerwear`, `trousers`, `shorts`, `skirt`, `dress`, `shoes` or `hat`; else the garment's name.
  public let name: String

  /// Whether the garment belongs to none of the eight families.
  public var isOther: Bool { Self.members[name] == nil }

  /// `nil` for a name such as "misc", which could be either.
  var wear: Wear? {
    if name == "shoes" { return .shoes }
    return !isOther || Self.vocabulary.contains(Array(name.utf8)[...]) ? .clothes : nil
  }

  /// The family of an image model's class, such as `long_sleeved_outwear`; `nil` for a blank one.
  public init?(modelClass: String) {
    // To the phone's classifier a vest has no sleeves and is worn on the skin; to a seller it is a gilet.
    if Words(modelClass).joined == "vest" {
      self.init(name: "top")
    } else {
      self.init(label: modelClass)
    }
  }

  /// The family of a garment as people name it, such as "Denim Jackets"; `nil` for a blank name.
  public init?(label: String) {
    let words = Words(label)
    guard !words.isEmpty else { return nil }
    let lastWord = String(decoding: words.bytes[...].lastWord, as: UTF8.self)
    self = Self.lastWords[lastWord] ?? GarmentFamily(inTitle: words) ?? GarmentFamily(name: words.joined)
  }

  /// The family of the last garment in a title, leaving aside what it comes with: "dress with belt".
  init?(inTitle title: Words) {
    var headEnd = title.bytes.count
    title.bytes[...].forEachWord { word in
      // The head ends at the space before the first "with".
      if title.bytes[word].elementsEqual("with".utf8) { headEnd = min(headEnd, max(word.lowerBound - 1, 0)) }
    }
    let inHead = Self.vocabulary.lastMeaning(in: title.bytes[..<headEnd])
    guard let family = inHead ?? Self.vocabulary.lastMeaning(in: title.bytes[...]) else { return nil }
    self = family
  }

  /// Whether a word in lower case can name a garment.
  static func isGarment(_ word: ArraySlice<UInt8>) -> Bool { vocabulary.contains(word) }

  private init(name: String) { self.name = name }

  /// Each family's garments. Their plurals, and the synonyms that `Garment` knows, are added.
  private static let members: [String: [String]] = [
    "top": [
      "top", "t-shirt", "shirt", "polo", "blouse", "tunic", "tank", "jersey", "sweater", "sweatshirt",
      "hoodie", "pullover", "henley", "turtleneck", "longsleeve", "sling",
    ],
    "outerwear": [
      "outerwear", "outwear", "jacket", "coat", "blazer", "vest", "cardigan", "fleece", "anorak", "overcoat",
      "shacket", "waistcoat",
    ],
    "trousers": ["jeans", "pants", "joggers", "leggings", "jeggings", "capris", "khakis", "culottes"],
    "shorts": ["shorts", "boardshorts"],
    "skirt": ["skirt", "miniskirt"],
    "dress": ["dress", "minidress", "shirtdress"],
    "shoes": [
      "shoes", "boots", "sandals", "footwear", "booties", "heels", "pumps", "loafers", "flats", "clogs",
      "mules", "slippers", "trainers", "cleats", "flip flops", "slides", "moccasins", "espadrilles",
      "oxfords", "slip ons", "wedges",
    ],
    "hat": ["hat", "baseball cap", "snapback", "fedora", "beret"],
  ]

  /// Singulars that name a garment only at the end of a label: not in "boot cut" or "short sleeve".
  private static let lastWords = [
    "jean": "trousers", "pant": "trousers", "trouser": "trousers", "jogger": "trousers", "chino": "trousers",
    "short": "shorts", "shoe": "shoes", "boot": "shoes", "sandal": "shoes", "sneaker": "shoes",
    "loafer": "shoes", "heel": "shoes", "cap": "hat", "caps": "hat",
  ].mapValues(GarmentFamily.init(name:))

  /// Phrases whose last word would mislead.
  private static let exceptions = [
    "bikini top": "swimwear", "swim top": "swimwear", "tankini top": "swimwear", "pajama top": "pajamas",
    "pajama pants": "pajamas", "high top": "shoes", "low top": "shoes",
  ]

  private static let vocabulary: Lexicon<GarmentFamily> = {
    var familyNames = exceptions
    for (family, garments) in members {
      for garment in garments {
        for form in Garment.forms(of: Words(garment).joined) { familyNames[form] = family }
      }
    }
    for (spelling, garment) in Garment.vocabulary.spellings where familyNames[spelling] == nil {
      familyNames[spelling] = familyNames[garment.name] ?? garment.name
    }

    var vocabulary = Lexicon<GarmentFamily>()
    for (spelling, family) in familyNames {
      vocabulary.insert(Array(spelling.utf8), GarmentFamily(name: family))
    }
    return vocabulary
  }()
}
