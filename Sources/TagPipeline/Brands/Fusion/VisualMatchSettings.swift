/// How an image model's cosines become evidence for a brand.
public struct VisualMatchSettings: Codable, Hashable, Sendable {
  /// The cosines that one model gives a poor match and a good one.
  public struct Ends: Codable, Hashable, Sendable {
    public var weak: Double
    public var strong: Double

    /// A cosine with `weak` as 0 and `strong` as 1. It may lie outside them.
    func match(for cosine: Double) -> Double { (cosine - weak) / (strong - weak) }

    var isValid: Bool { -1 <= weak && weak < strong && strong <= 1 }
  }

  public var mobileclip = Ends(weak: 0.15, strong: 0.30)
  public var siglip2 = Ends(weak: 0.05, strong: 0.12)
  /// How likely the brand that the picture favours must be before it is claimed; 1 turns that off.
  ///
  /// It is low because the fit is cautious: in half its examples the right brand was missing from the catalog.
  public var minimumProbability = 0.3
  /// The match below which a misread name, or an ordinary word, is not claimed.
  public var doubt = 0.25
  /// How many of the comps' own names, the commonest first, every photo is compared with.
  public var learnedNames = 200

  /// Creates the app's default settings.
  public init() {}

  func ends(of model: VisualModel?) -> Ends { model == .siglip2 ? siglip2 : mobileclip }

  var requirements: [SettingRequirement] {
    let order = "two cosines, with weak below strong"
    return [
      .init("visualMatch.mobileclip", mustBe: order, mobileclip.isValid),
      .init("visualMatch.siglip2", mustBe: order, siglip2.isValid),
      .within("visualMatch.minimumProbability", minimumProbability, 0...1),
      .within("visualMatch.doubt", doubt, 0...1),
      .within("visualMatch.learnedNames", learnedNames, 0...1_000_000),
    ]
  }
}
