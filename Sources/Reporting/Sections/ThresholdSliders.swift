import Insights
import ResultTables
import Scoring
import Statistics
import TagPipeline

/// Three sliders over a band table, which the page recomputes from counts by score.
struct ThresholdSliders: Sendable {
  private let thresholds: BandThresholds
  private let buckets: [ScoreBucket]

  init(_ evaluation: Evaluation) {
    buckets = ScoreBucket.all(of: evaluation.all)
    thresholds = evaluation.run.manifest.config.pipeline.bands
  }

  func html() throws -> HTML {
    let cuts = Band.withThreshold.map { (band: $0, score: thresholds[$0]) }
    let sliders: [HTML] = cuts.map { band, score in
      """
      <div class="\(Tone(band))"><label for="from-\(band.rawValue)">\(band.title) from</label>\
      <output for="from-\(band.rawValue)">\(score)</output><input type="range" id="from-\(band.rawValue)" \
      name="\(band.rawValue)" min="0" max="101" value="\(score)" autocomplete="off"></div>
      """
    }
    let settings = cuts.map { band, score in #""\#(band.rawValue)": \#(score)"# }
    let config = #"{"bands": {\#(settings.joined(separator: ", "))}}"#
    return try """
    <div class="thresholds stack"><script type="application/json">\(json: buckets)</script>
    <div class="card sliders needs-script">\(sliders)<button type="button" class="reset">Reset</button></div>
    \(table.html)\(HTMLRenderer.snippet(title: "Save as a config file, for --config", text: config))</div>\n
    """
  }

  /// The table at the run's own thresholds.
  private var table: ReportTable {
    let total = buckets.map(\.samples).reduce(0, +)
    let rows = Band.allCases.map { band -> [Cell] in
      let members = buckets.filter {
        thresholds.band(for: $0.score, isEligibleForHigh: $0.isEligibleForHigh) == band
      }
      let share = Share(hits: members.map(\.samples).reduce(0, +), of: total)
      let correct = members.reduce(into: Share()) {
        $0 += Share(hits: $1.correct, of: $1.judged, groups: $1.judged, effectiveCount: $1.evidence)
      }
      return [
        .band(band), .count(share.hits), .percent(share.value), .percent(correct.value),
        Cell(NumberStyle.percent(correct.wilsonInterval), style: .number),
      ]
    }
    return ReportTable(
      title: "Bands at these thresholds", columns: ["Band", "Samples", "Share", "Right", "95% interval"],
      rows: rows)
  }
}
