/// One line of text, with how sure the reader was and where it stands.
public struct TextLine: Codable, Hashable, Sendable {
  /// The best reading.
  public var text: String
  /// The reader's confidence in `text`, from 0 to 1.
  public var confidence: Double
  /// Where the line stands on the photo; `nil` for recorded text.
  public var box: TextBox?
  /// The confidence in each `Character` of `text`, in percent; empty when the reader gives none.
  public var characterConfidences: [Int]
  /// Other readings of the same line, best first.
  public var alternatives: [Alternative]

  public init(
    text: String, confidence: Double = 1, box: TextBox? = nil, characterConfidences: [Int] = [],
    alternatives: [Alternative] = []
  ) {
    self.text = text
    self.confidence = confidence
    self.box = box
    self.characterConfidences = characterConfidences
    self.alternatives = alternatives
  }

  /// A reading that lost to the line's best one.
  public struct Alternative: Codable, Hashable, Sendable {
    public var text: String
    public var confidence: Double

    public init(text: String, confidence: Double) {
      self.text = text
      self.confidence = confidence
    }
  }
}
