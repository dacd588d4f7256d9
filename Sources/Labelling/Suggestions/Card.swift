import Datasets
import Observing
import Runner
import TagPipeline

/// One sample as the page shows it.
struct Card: Encodable {
  struct Photo: Encodable {
    var name: String
    var photoSize: PhotoSize?
    var lines: [Line] = []
    var error: String?
  }

  struct Line: Encodable {
    var text: String
    var box: TextBox?
    /// The x and y of each corner of its box in turn.
    var corners: [Double]?
    /// The fields that were taken from it.
    var fields: [TagField] = []
  }

  struct Field: Encodable {
    var name: LabelField
    /// Whether it is a field of the tag, and so can be labelled `none`.
    var isOnTag: Bool
    var label: String?
    var isAccepted: Bool
    var suggestion: String?
  }

  var position: Int
  var id: String
  var row: Int
  /// The rows that show the same garment, this one included.
  var rowsOfGarment: Int
  var isJoinedToRowAbove: Bool
  var isBlind: Bool
  /// The typed text of a sample without photos.
  var text: String?
  /// The item photo, if any, comes last.
  var photos: [Photo]
  /// The photo to show first.
  var tagPhoto = 0
  var fields: [Field]
  var error: String?

  /// The sample with its labels, and nothing that the pipeline made of it.
  init(at position: Int, of desk: LabellingDesk) {
    let sample = desk.samples[position]
    self.position = position
    id = sample.id
    row = sample.row
    rowsOfGarment = 1
    isJoinedToRowAbove = false
    if let group = sample.group {
      rowsOfGarment = desk.samples.count { $0.group == group }
      isJoinedToRowAbove = position > 0 && desk.samples[position - 1].group == group
    }
    isBlind = desk.isBlind(position)
    text = sample.photos.isEmpty ? sample.text : nil
    photos = sample.photos.map { Photo(name: $0.name) }
    if sample.itemImage != nil { photos.append(Photo(name: "item photo")) }
    fields = LabelField.allCases.map { field in
      Field(
        name: field, isOnTag: field.tagField != nil, label: desk.file.text(field.column, at: position),
        isAccepted: sample.acceptedLabels?.contains(field.rawValue) == true)
    }
  }

  /// Adds the pipeline's view. A blind card learns only which photo to show first, and where its text stands.
  mutating func add(_ suggestion: Suggestion) {
    let observed = suggestion.observed
    error = observed.failure
    for photo in observed.photos {
      if case .photo(let index) = photo.place { photos[index].error = photo.failure?.cause }
    }
    guard let scan = suggestion.scanOfAllPhotos else { return }
    addLines(of: scan.tagPhotos.map { observed.observed[$0] }, in: scan.appraisal.tag)

    guard !isBlind else { return }
    for index in fields.indices {
      fields[index].suggestion = Self.suggestion(for: fields[index].name, in: scan)
    }
  }

  private mutating func addLines(of tagPhotos: [ObservedPhoto], in tag: TagInterpretation) {
    if case .photo(let index) = tagPhotos.first?.place { tagPhoto = index }
    // The tag numbers its lines across all of its photos.
    var firstLine = 0
    for photo in tagPhotos {
      let transcript = photo.observation?.transcript ?? Transcript(lines: [])
      if case .photo(let index) = photo.place {
        photos[index].photoSize = transcript.photoSize
        let lines = Self.lines(of: transcript, from: firstLine, in: tag)
        photos[index].lines = isBlind ? lines.map { Line(text: "", corners: $0.corners) } : lines
      }
      firstLine += transcript.lines.count
    }
  }

  private static func lines(of transcript: Transcript, from firstLine: Int, in tag: TagInterpretation)
    -> [Line]
  {
    transcript.lines.enumerated().map { index, line in
      let fields = TagField.allCases.filter { tag.sourceLines[$0, default: []].contains(firstLine + index) }
      let corners = line.box?.corners.flatMap { [$0.x, $0.y] }
      return Line(text: line.text, box: line.box, corners: corners, fields: fields)
    }
  }

  private static func suggestion(for field: LabelField, in scan: ScanResult) -> String? {
    let tag = scan.appraisal.tag
    let isKnownByNumberAlone = tag.brand != nil && tag.textSignal == 0
    return switch field {
    case .tag(let field): tag[field] ?? Sample.noneLabel
    case .garment: scan.seenGarment?.name
    case .brandVisible: isKnownByNumberAlone ? "number" : nil
    case .price, .quality: nil
    }
  }
}
