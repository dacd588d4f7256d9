import Basics
import Foundation
import Judging
import ResultTables
import RunRecord
import Scoring
import TagPipeline
import Transcript

/// An answer beside its label.
struct FieldView: Encodable {
  /// The label's column in a dataset.
  var name: String
  var title: String
  var label: String?
  var answer: String?
  var isCorrect: Bool?
  /// The baseline's answer, where it differs.
  var before: String?

  /// The tag's fields, then the price, then the garment if it is labelled.
  static func all(of record: SampleRecord, before: SampleRecord?) -> [FieldView] {
    var views: [FieldView] = []
    func add(
      _ name: String, title: String, label: String?, isCorrect: Bool?, answer: (SampleRecord) -> String?
    ) {
      var view = FieldView(
        name: name, title: title, label: label, answer: answer(record), isCorrect: isCorrect)
      if let before, answer(before) != view.answer { view.before = answer(before) ?? "no answer" }
      views.append(view)
    }
    for field in TagField.allCases {
      add(
        field.rawValue, title: field.title, label: record.labels[field]?.text,
        isCorrect: record.isRight(field),
        answer: { $0.answers[field]?.text })
    }
    add(
      "price", title: "Price", label: record.salePrice.map(NumberStyle.plain),
      isCorrect: record.isCorrect(under: .price), answer: priceText)
    if let label = record.garmentLabel {
      add("garment", title: "Garment", label: label, isCorrect: record.isGarmentRight, answer: \.garment)
    }
    return views
  }

  private static func priceText(of record: SampleRecord) -> String? {
    let ends = record.estimatedEnds.map { "\(NumberStyle.dollars($0.low))–\(NumberStyle.dollars($0.high))" }
    guard let middle = record.estimatedMiddle else { return ends }
    return NumberStyle.dollars(middle) + (ends.map { " (\($0))" } ?? "")
  }
}

/// A line of text that was read.
struct LineView: Encodable {
  private static let mostLines = 120
  private static let longestText = 300

  var text: String
  var confidence: Double
  /// The x and y of each corner of its box in turn.
  var corners: [Double]?
  /// The fields that were taken from it.
  var fields: [String]

  /// `firstLine` is where these lines start among those that `sources` counts; `nil` if they gave no answer.
  static func all(of transcript: StoredTranscript?, from firstLine: Int?, sources: [TagField: [Int]])
    -> [LineView]
  {
    let lines = transcript?.lines.prefix(mostLines) ?? []
    return lines.enumerated().map { index, line in
      let fields = TagField.allCases.filter { field in
        guard let firstLine, let source = sources[field] else { return false }
        return source.contains(firstLine + index)
      }
      return LineView(
        text: line.text.clipped(to: longestText), confidence: (line.confidence * 100).rounded() / 100,
        corners: line.box?.corners.flatMap { [$0.x.rounded(), $0.y.rounded()] }, fields: fields.map(\.title))
    }
  }
}

/// One of a sample's several photos.
struct PhotoView: Encodable {
  var name: String?
  var isChosen: Bool
  var error: String?
  var photo: Data?
  var photoSize: PhotoSize?
  var lines: [LineView]

  init(_ shown: ShownPhoto, sources: [TagField: [Int]]) {
    name = shown.name.map(PathMask.text)
    isChosen = shown.firstLine != nil
    error = shown.error
    photo = shown.thumbnail
    photoSize = shown.transcript?.photoSize
    lines = LineView.all(of: shown.transcript, from: shown.firstLine, sources: sources)
  }
}

/// A comp, kept or dropped.
struct CompView: Encodable {
  private static let longestTitle = 120

  var title: String?
  var price: Double
  var status: Comp.Status
  var date: Day?
  var dropped: CompExclusion?

  init(_ use: StoredCompUse) {
    title = use.comp.title?.clipped(to: Self.longestTitle)
    price = use.comp.price
    status = use.comp.status
    date = use.comp.date
    dropped = use.exclusion
  }
}
