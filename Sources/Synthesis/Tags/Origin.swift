/// A country of manufacture as labels.csv names it, and as tags do.
struct Origin {
  let label: String
  let english: String
  let french: String
  let spanish: String

  static let all = [
    Origin(label: "China", english: "CHINA", french: "EN CHINE", spanish: "CHINA"),
    Origin(label: "Vietnam", english: "VIETNAM", french: "AU VIETNAM", spanish: "VIETNAM"),
    Origin(label: "Bangladesh", english: "BANGLADESH", french: "AU BANGLADESH", spanish: "BANGLADESH"),
    Origin(label: "Cambodia", english: "CAMBODIA", french: "AU CAMBODGE", spanish: "CAMBOYA"),
    Origin(label: "India", english: "INDIA", french: "EN INDE", spanish: "INDIA"),
    Origin(label: "Indonesia", english: "INDONESIA", french: "EN INDONÉSIE", spanish: "INDONESIA"),
    Origin(label: "Mexico", english: "MEXICO", french: "AU MEXIQUE", spanish: "MÉXICO"),
    Origin(label: "Sri Lanka", english: "SRI LANKA", french: "AU SRI LANKA", spanish: "SRI LANKA"),
    Origin(label: "Turkey", english: "TURKEY", french: "EN TURQUIE", spanish: "TURQUÍA"),
    Origin(label: "Italy", english: "ITALY", french: "EN ITALIE", spanish: "ITALIA"),
    // Also a brand, which a parser must not claim here.
    Origin(label: "Jordan", english: "JORDAN", french: "EN JORDANIE", spanish: "JORDANIA"),
    Origin(label: "USA", english: "U.S.A.", french: "AUX ÉTATS-UNIS", spanish: "EE.UU."),
  ]
}
