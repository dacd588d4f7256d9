import Foundation

// Not `Observation`: a type of that name would break `@Observable` in every app that imports this module.

/// What a reader or an image model saw in one photo.
public struct PhotoObservation: Codable, Hashable, Sendable {
  /// The text that a reader found; `nil` when no reader looked.
  public var transcript: Transcript?
  /// The tag's fields, from a reader that gives them in place of lines.
  public var fields: TagFields?
  /// The class that an image model gave the garment, such as `long_sleeved_outwear`.
  public var garment: String?
  /// That model's confidence in `garment`, from 0 to 1.
  public var garmentScore: Double?
  /// The probability of every class, from a model that gives them all.
  public var garmentProbabilities: [String: Double]?
  /// How likely the photo shows a whole garment, rather than a tag or a patch of fabric.
  public var wholeView: Double?
  /// How well the photo matches the product that the tag names, from 0 to 1.
  public var visualScore: Double?
  /// The raw cosine between the photo and a description of that product, from -1 to 1. It replaces `visualScore`.
  public var visualSimilarity: Double?
  /// The raw cosine between the photo and each of some brands, by name. It replaces both.
  ///
  /// Give the ten nearest of `Pipeline.brandNames`, and all of `Pipeline.namesToCompare(in:)`.
  public var brandSimilarities: [String: Double]?
  /// The model that gave the cosines; `nil` for the phone's.
  public var visualModel: VisualModel?
  /// The built-in image model's embedding of the photo, until it has been compared with the brands.
  package var embedding: Data?

  public init(
    transcript: Transcript? = nil, fields: TagFields? = nil, garment: String? = nil,
    garmentScore: Double? = nil, visualScore: Double? = nil, visualSimilarity: Double? = nil
  ) {
    self.transcript = transcript
    self.fields = fields
    self.garment = garment
    self.garmentScore = garmentScore
    self.visualScore = visualScore
    self.visualSimilarity = visualSimilarity
  }

  /// Whether a reader looked at the photo, whatever it found.
  public var wasRead: Bool { transcript != nil || fields != nil }

  /// Whether an image model named a garment.
  public var namesGarment: Bool { garment != nil || garmentProbabilities != nil }

  /// Takes what an image model saw in the same photo, in place of whatever this says of the garment.
  public mutating func takeImageScores(from other: PhotoObservation) {
    garment = other.garment
    garmentScore = other.garmentScore
    garmentProbabilities = other.garmentProbabilities
    wholeView = other.wholeView
    visualScore = other.visualScore ?? visualScore
    embedding = other.embedding
    if other.visualSimilarity != nil || other.brandSimilarities != nil {
      visualSimilarity = other.visualSimilarity
      brandSimilarities = other.brandSimilarities
      visualModel = other.visualModel
    }
  }
}

/// A model that embeds photos and texts. Each has its own idea of a high cosine.
public enum VisualModel: String, CaseIterable, Codable, Sendable {
  /// The app's.
  case mobileclip
  case siglip2
}
