import Insights
import RunRecord
import TagPipeline
import Transcript

/// The samples that a page holds one by one, as many as its size allows.
struct SampleBrowser: Sendable {
  /// What the samples may add to a page, which keeps the whole under 15 MB.
  private static let byteBudget = 13_500_000

  /// Each sample as JSON, the most instructive first.
  private var samples: [HTML] = []
  private let total: Int
  private let hidesPhotos: Bool
  /// Tells this run's corrections from another's in the browser's storage.
  private let storageKey: String

  /// `transcripts` loads the text of the records at given indices, for listed samples that have no details.
  init(
    report: RunReport, includePhotos: Bool,
    transcripts: ([Int]) throws -> [Transcript?]
  ) throws {
    total = report.records.count
    hidesPhotos = !includePhotos
    let labelDigests = report.manifest.inputs.filter { $0.role == .labels }.map(\.digest)
    storageKey = ([report.manifest.datasetName] + labelDigests).joined(separator: " ")

    let changes = Dictionary(report.changes?.samples.map { ($0.before.id, $0) } ?? []) { first, _ in first }
    let suspects = Dictionary(report.suspects.map { ($0.record.id, $0.evidence) }) { first, _ in first }
    var bytes = 0
    for detail in try report.details + Self.listedWithoutDetails(in: report, transcripts: transcripts) {
      guard let index = report.indices[detail.id] else { continue }
      let view = SampleView(
        report.records[index], id: report.mask.id(detail.id), detail: detail, includePhotos: includePhotos,
        shopper: report.evaluation.terms.shopper, change: changes[detail.id], suspicion: suspects[detail.id])
      let json: HTML = try "\(json: view)"
      bytes += json.source.utf8.count
      guard bytes <= Self.byteBudget else { break }
      samples.append(json)
    }
  }

  var section: Section {
    guard !samples.isEmpty else {
      let remedy: Prose = "Keep the run's `details` folder, and set `report.shownSamples` above 0."
      return Section("Samples", [.empty("No samples to show", remedy: remedy)])
    }
    let scope = Prose(sentences: [
      samples.count == total
        ? "Every sample is here."
        : """
        \(samples.count) of \(total, "sample") are here, the most instructive first, so they are no fair draw. \
        The charts and tables above cover all.
        """,
      hidesPhotos ? "The photos were left out." : nil,
    ])
    return Section("Samples", [.paragraph(scope), .samples(self)])
  }

  /// The markup in pieces, with each sample as one.
  func parts() throws -> [HTML] {
    let filters = [
      ("all", "All"), ("high", "High confidence"), ("review", "Needs review"), ("wrong", "Wrong"),
      ("changed", "Changed"),
    ]
    let chips: [HTML] = filters.map {
      #"<button type="button" class="chip" value="\#($0)">\#($1) <span></span></button>"#
    }
    let start: HTML = try """
    <noscript><p class="empty">Browsing samples needs JavaScript. samples.csv lists them all.</p></noscript>
    <div class="browser stack needs-script">\
    <script type="application/json">{"storageKey":\(json: storageKey),"samples":[
    """
    let end: HTML = """
      ]}</script>
      <div class="row needs-script" role="group" aria-label="Filter">\(chips)</div>
      \(assets: .browserMarkup)</div>\n
      """
    let separator: HTML = ",\n"
    let items = samples.map { [$0] }.joined(separator: [separator])
    return [start] + items + [end]
  }

  /// The samples that the report's tables name, so that each can be opened.
  private static func listedWithoutDetails(
    in report: RunReport, transcripts: ([Int]) throws -> [Transcript?]
  ) throws -> [SampleDetail] {
    // With no details at all, none were wanted.
    guard !report.details.isEmpty else { return [] }
    var seen = Set(report.details.map(\.id))
    let listed =
      (report.changes?.samples.map(\.before.id) ?? [])
      + report.suspects.prefix(FixesSection.mostSuspects).map(\.record.id)
    let indices = listed.filter { seen.insert($0).inserted }.compactMap { report.indices[$0] }
    guard !indices.isEmpty else { return [] }
    return try zip(indices, transcripts(indices)).map { index, transcript in
      var detail = SampleDetail(id: report.records[index].id)
      detail.transcript = transcript.map(StoredTranscript.init)
      return detail
    }
  }
}
