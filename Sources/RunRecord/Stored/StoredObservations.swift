import Transcript

/// What was seen of a sample, as its line of records.jsonl keeps it.
package struct StoredObservations: Codable, Equatable, Sendable {
  /// The text that the pipeline took.
  package var transcript: StoredTranscript?
  /// Every photo; left out where the transcript is all that was seen.
  @OrEmpty package var photos: [StoredPhoto] = []

  package init(transcript: Transcript? = nil, photos: [StoredPhoto] = []) {
    self.transcript = transcript.map(StoredTranscript.init)
    self.photos = photos
  }
}

/// One photo's `PhotoObservation`, or why it has none.
package struct StoredPhoto: Codable, Hashable, Sendable {
  /// As the dataset names it.
  package var name: String?
  package var digest: String?
  package var error: String?
  private var transcript: StoredTranscript?
  private var fields: TagFields?
  private var garment: String?
  private var garmentScore: Double?
  private var garmentProbabilities: [String: Double]?
  private var wholeView: Double?
  private var visualScore: Double?
  private var visualSimilarity: Double?
  private var brandSimilarities: [String: Double]?
  private var visualModel: VisualModel?

  package init(name: String?, digest: String?, observation: PhotoObservation?, error: String?) {
    self.name = name
    self.digest = digest
    self.error = error
    transcript = observation?.transcript.map(StoredTranscript.init)
    fields = observation?.fields
    garment = observation?.garment
    garmentScore = observation?.garmentScore
    garmentProbabilities = observation?.garmentProbabilities
    wholeView = observation?.wholeView
    visualScore = observation?.visualScore
    visualSimilarity = observation?.visualSimilarity
    brandSimilarities = observation?.brandSimilarities
    visualModel = observation?.visualModel
  }

  package var observation: PhotoObservation {
    var observation = PhotoObservation(
      transcript: transcript.map(Transcript.init), fields: fields, garment: garment,
      garmentScore: garmentScore, visualScore: visualScore, visualSimilarity: visualSimilarity)
    observation.garmentProbabilities = garmentProbabilities
    observation.wholeView = wholeView
    observation.brandSimilarities = brandSimilarities
    observation.visualModel = visualModel
    return observation
  }
}
