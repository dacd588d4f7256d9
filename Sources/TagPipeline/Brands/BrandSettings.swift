/// The numbers by which brand text and registered numbers become signals from 0 to 1.
public struct BrandSettings: Codable, Hashable, Sendable {
  /// The signal of a number that belongs to one brand, or to a parent company whose brand the text names.
  public var ownNumber = 1.0
  /// The signal of a parent company's number without brand text.
  public var parentNumber = 0.8
  /// The signal of a number that the catalog marks as unconfirmed.
  public var unconfirmedNumber = 0.3

  /// Creates the app's default settings.
  public init() {}
}
