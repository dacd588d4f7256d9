import Transcript

/// The Cyrillic and Greek letters that look just like Latin ones, and that Apple Vision often gives for them.
enum LatinTwins {
  private static let scripts: ClosedRange<Unicode.Scalar> = "\u{370}"..."\u{52F}"
  private static let twins = Dictionary(
    uniqueKeysWithValues: zip(
      "АВЕЅІЈКМНОРСТУХҮԚԜӀаеѕіјорсухһԁԛԝΑΒΕΖΗΙΚΜΝΟΡΤΥΧϹοινρ".unicodeScalars,
      "ABESIJKMHOPCTYXYQWIaesijopcyxhdqwABEZHIKMNOPTYXCoivp".unicodeScalars))

  /// The lines with each twin as its Latin letter, but for words that really are Cyrillic or Greek.
  ///
  /// `СОСТАВ` has only twins too, so on a tag with other letters of those scripts a word needs a Latin one.
  static func replaced(in lines: [TextLine]) -> [TextLine] {
    func anyLine(has isWanted: (Unicode.Scalar) -> Bool) -> Bool {
      lines.contains { $0.text.unicodeScalars.contains(where: isWanted) }
    }
    guard anyLine(has: scripts.contains) else { return lines }
    let hasOtherScript = anyLine { scripts.contains($0) && twins[$0] == nil }

    func latin(_ text: String) -> String {
      let words = text.unicodeScalars.split(separator: " ", omittingEmptySubsequences: false).map { word in
        let isLatin = !hasOtherScript || word.contains { $0.isUppercaseASCII || $0.isLowercaseASCII }
        return String(String.UnicodeScalarView(word.map { isLatin ? twins[$0] ?? $0 : $0 }))
      }
      return words.joined(separator: " ")
    }
    return lines.map { line in
      var line = line
      line.text = latin(line.text)
      for rank in line.alternatives.indices {
        line.alternatives[rank].text = latin(line.alternatives[rank].text)
      }
      return line
    }
  }
}
