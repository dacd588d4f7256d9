/// The ways in which tags spell the sizes from XXS up, alone and with their French and Spanish forms.
enum LetterSizes {
  struct Spelling {
    let size: String
    let form: SizeExpression.Form
  }

  /// The columns of `table`; the three languages' are abbreviations.
  private enum Column {
    static let size = 0
    static let english = 1
    static let words = 2
    static let french = 3
    static let spanish = 4
    static let misreadings = 5
  }

  private static let table = """
    XXS;XXS|2XS;XX small|2X small|extra extra small;TTP|2TP|XXP;EECH|XXCH|2ECH|EEP
    XS;XS|XSM;X small|extra small;TP|XP;ECH|XCH|EP;X5
    S;S|SM|SML;small;P;CH
    M;M|MD|MED;medium;M;M
    L;L|LG|LRG|LGE;large;G;G
    XL;XL|XLG|1XL;X large|extra large|ex large;TG|XG;EG|XG;XI|X1|XE
    XXL;XXL|2XL|XXLG;XX large|2X large|extra extra large;TTG|2TG|XXG;EEG|XXG|2EG|2XG;XXI|XX1
    XXXL;XXXL|3XL;XXX large|3X large;TTTG|3TG;EEEG|XXXG|3EG|3XG
    4XL;4XL|XXXXL;4X large;4TG;4EG
    5XL;5XL|XXXXXL;5X large;5TG;5EG
    6XL;6XL
    LT;LT
    XLT;XLT
    XXLT;XXLT|2XLT
    XXXLT;XXXLT|3XLT
    4XLT;4XLT
    1XB;1XB
    2XB;2XB
    3XB;3XB
    4XB;4XB
    5XB;5XB
    NB;NB;newborn|new born|nouveau-né|recién nacido
    PREEMIE;;preemie|premie
    OS;OS|OSFA|OSFM|O/SZ;one size|one size fits all|one size fits most|free size|taille unique|talla única|unitalla;TU;TU
    """

  static let spellings: Lexicon<Spelling> = {
    var lexicon = Lexicon<Spelling>()
    for row in EmbeddedTable(table) {
      for (keys, form) in forms(of: row) {
        for key in keys { lexicon.insert(key.foldedBytes, Spelling(size: row[Column.size], form: form)) }
      }
    }
    return lexicon
  }()

  static let misreadSpellings = LooseLexicon(spellings, tolerance: 0.17)

  /// The sizes that follow one another, from the smallest.
  static let ladder = ["XXS", "XS", "S", "M", "L", "XL", "XXL", "XXXL"]

  /// Whether one size is the next above another, so that `S/M` is one size that spans both.
  static func areNeighbours(_ lower: String, _ upper: String) -> Bool {
    zip(ladder, ladder.dropFirst()).contains { $0 == (lower, upper) }
  }

  /// Every spelling of a row's size. Of two forms with one spelling, the later counts.
  private static func forms(of row: EmbeddedTable.Row) -> [(keys: [String], form: SizeExpression.Form)] {
    let english = row.list(Column.english)
    let words = row.list(Column.words)
    let french = row.list(Column.french)
    let spanish = row.list(Column.spanish)
    let letters = Array(english.prefix(1))
    let translations = french + spanish + joining(french, spanish) + joining(spanish, french)
    var forms: [(keys: [String], form: SizeExpression.Form)] = []

    // Petite and youth sizes keep their letters: `PXS`, `MP`, `YL`.
    if ladder.contains(row[Column.size]) {
      forms.append((joining(["P", "Y"], english) + joining(letters, ["P"]), .letters))
      forms.append((joining(["petite", "youth"], letters + words), .word))
      // A reader often loses the space in a table's `USA S`.
      forms.append((joining(["USA"] + joining(joining(["EUR"], letters), ["US"]), letters), .chain))
    }
    forms.append((french + spanish + row.list(Column.misreadings), .translation))
    forms.append(
      (joining(french, spanish) + joining(french, english) + joining(english, translations), .chain))
    forms.append((joining(joining(letters, letters), translations), .chain))
    // A slash is often read as a 1 or an I.
    for slash in [["1"], ["i"]] {
      let pairs = joining(joining(letters, slash), french)
      forms.append((pairs + joining(joining(pairs, slash), spanish), .chain))
    }
    forms.append((english, .letters))
    forms.append((words + joining(["size", "taille", "talla"], letters), .word))
    return forms
  }

  /// Each head followed by each tail.
  private static func joining(_ heads: [String], _ tails: [String]) -> [String] {
    heads.flatMap { head in tails.map { head + $0 } }
  }
}
