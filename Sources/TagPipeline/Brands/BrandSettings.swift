/// The numbers by which brand text and registered numbers become signals from 0 to 1.
public struct BrandSettings: Codable, Hashable, Sendable {
  /// Whether the names in the comps' brand column join the catalog.
  public var learnFromComps = true
  /// Whether a brand that the catalog lacks may be named from the tag's layout and wording.
  public var claimUnlisted = true
  /// The signal of a number that belongs to one brand, or to a parent company whose brand the text names.
  public var ownNumber = 1.0
  /// The signal of a parent company's number without brand text.
  public var parentNumber = 0.8
  /// The signal of a number that the catalog marks as unconfirmed.
  public var unconfirmedNumber = 0.3
  /// The most edits a letter by which text may differ from a name; a look-alike counts as half an edit.
  public var editTolerance = 0.19
  /// The share of the text signal that is lost for each edit a letter.
  public var editPenalty = 1.5
  /// The lowest text signal that names a brand without a number.
  public var minimumText = 0.3
  /// The same for a name that is an ordinary word.
  public var minimumOrdinaryText = 0.7
  /// How tall an ordinary word below the first line must be to name a brand, with the tag's median line as 1.
  public var ordinaryHeight = 0.85
  /// The same for a word that tags often print for its own sake, such as Pink, and for two or three letters.
  public var tagWordHeight = 1.25
  /// What a number's signal is multiplied by before it is compared with that of text that disagrees.
  public var numberInConflict = 0.7
  /// What is left of the text signal of a doubtful name on a photo that shows none of a tag's wording.
  public var offTag = 0.6
  /// The text signal of an unlisted brand at its likeliest, which keeps it out of the upper bands.
  public var unlistedText = 0.7
  /// How likely some words must be to be the name of an unlisted brand before they are claimed.
  public var minimumUnlisted = 0.4

  /// Creates the app's default settings.
  public init() {}

  var requirements: [SettingRequirement] {
    [
      .notNegative("brand", self),
      .within("brand.ownNumber", ownNumber, 0...1),
      .within("brand.parentNumber", parentNumber, 0...1),
      .within("brand.unconfirmedNumber", unconfirmedNumber, 0...1),
      .within("brand.minimumText", minimumText, 0...1),
      .within("brand.minimumOrdinaryText", minimumOrdinaryText, 0...1),
      .within("brand.editTolerance", editTolerance, 0...0.5),
      .within("brand.offTag", offTag, 0...1),
      .within("brand.unlistedText", unlistedText, 0...1),
      .within("brand.minimumUnlisted", minimumUnlisted, 0...1),
    ]
  }
}
