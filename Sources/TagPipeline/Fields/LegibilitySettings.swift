/// How sure the reader must be of some text before a rule takes it; the shorter the text, the surer.
public struct LegibilitySettings: Codable, Hashable, Sendable {
  /// What a reader with three steps of confidence, as Apple Vision has, means by each.
  public struct Steps: Codable, Hashable, Sendable {
    /// The meaning of 0.3.
    public var low = 0.7
    /// The meaning of 0.5.
    public var middle = 0.92
    /// The meaning of 1, and the most that any reader's confidence means.
    public var high = 0.99
  }

  public var steps = Steps()
  /// A size that follows a label.
  public var labelledSize = 0.3
  /// A size of three characters or more without a label.
  public var longSize = 0.4
  /// A registered number of five or six digits that the catalog lacks.
  public var number = 0.5
  /// A size of one or two characters without a label.
  public var shortSize = 0.6
  /// Text that a small misreading would explain: a size among words or in another language, a worn `RN`.
  public var ambiguousText = 0.8
  /// A bare number as a size.
  public var loneNumber = 0.9
  /// An RN of four digits, which is more often one of five with a digit lost; any text that is beyond doubt.
  public var shortNumber = 0.98
  /// Text that is taken exactly as it stands, with nothing misread or missed. Typed text has 1.
  public var verbatim = 1.0

  /// Creates the app's default settings.
  public init() {}

  var requirements: [SettingRequirement] { [.shares("legibility", self)] }
}
