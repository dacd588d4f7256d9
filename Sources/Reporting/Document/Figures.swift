import ResultTables
import Scoring
import Statistics
import TagPipeline

extension Cell {
  static func count(_ number: Int) -> Cell { Cell(NumberStyle.count(number), style: .number) }

  static func percent(_ share: Double?) -> Cell { Cell(NumberStyle.percent(share), style: .number) }

  /// A share with its interval.
  static func percent(_ estimate: Estimate) -> Cell {
    let interval = estimate.interval.map { NumberStyle.percent($0) }
    return Cell(NumberStyle.percent(estimate.value), note: interval, style: .number)
  }

  /// A share with its interval and a bar.
  static func meter(_ estimate: Estimate) -> Cell {
    var cell = percent(estimate)
    guard let value = estimate.value else { return cell }
    cell.style = .meter(value)
    cell.tone = .accent
    return cell
  }

  /// A plain number, such as an AUROC, with its interval.
  static func decimal(_ estimate: Estimate) -> Cell {
    let interval = estimate.interval.map { NumberStyle.decimal($0, digits: 2) }
    return Cell(NumberStyle.decimal(estimate.value, digits: 2), note: interval, style: .number)
  }

  /// A metric's value with its interval.
  static func estimate(_ estimate: Estimate, of metric: Metric) -> Cell {
    switch metric.unit {
    case .share: return .percent(estimate)
    case .number: return .decimal(estimate)
    case .money, .milliseconds:
      let interval = estimate.interval.map {
        "\(metric.text($0.lowerBound)) to \(metric.text($0.upperBound))"
      }
      return Cell(metric.text(estimate.value), note: interval, style: .number)
    }
  }

  static func band(_ band: Band) -> Cell { Cell(band.title, style: .badge, tone: Tone(band)) }

  /// How far a metric moved, with an arrow, and coloured by whether that is good.
  static func change(in metric: Metric, from before: Double?, to after: Double?) -> Cell? {
    guard let before, let after else { return nil }
    let distance = abs(after - before)
    let amount = metric.magnitude(distance)
    guard amount != metric.magnitude(0) else { return Cell("no change", style: .number, tone: .neutral) }
    let isGain = (after > before) == metric.isHigherBetter
    let words = "\(after > before ? "▲" : "▼") \(amount)\(metric.unit == .share ? " pts" : "")"
    return Cell("\(words) \(isGain ? "better" : "worse")", style: .number, tone: isGain ? .gain : .loss)
  }
}

extension Stat {
  init(_ metric: Metric, _ estimate: Estimate, change: Cell? = nil) {
    let cell = Cell.estimate(estimate, of: metric)
    let interval = cell.note.map { "\($0) · " } ?? ""
    let count = "n\u{A0}=\u{A0}\(NumberStyle.count(estimate.count))"
    let detail = estimate.value == nil ? "not measured" : interval + count
    self.init(title: metric.title, figure: cell.text, detail: detail, change: change)
  }
}

extension Metric {
  /// What the reports lead with.
  static let headlines: [Metric] = [
    .brandAccuracy, .readRate, .highWrongRate, .rescanPromptRate, .greenLossRate, .priceMdape, .rangeCoverage,
    .rangeWidth,
  ]

  /// A value with enough digits to show a small change.
  func text(_ value: Double?) -> String {
    switch unit {
    case .share: NumberStyle.percent(value, digits: 1)
    case .number: NumberStyle.decimal(value)
    case .money: NumberStyle.dollars(value)
    case .milliseconds: value == nil ? NumberStyle.missing : "\(NumberStyle.decimal(value, digits: 0)) ms"
    }
  }

  /// "at least 80%".
  func text(_ limit: Limit) -> String {
    let figure = unit == .share ? NumberStyle.exactPercent(limit.value) : NumberStyle.plain(limit.value)
    return switch limit {
    case .atLeast: "at least \(figure)"
    case .atMost: "at most \(figure)"
    }
  }

  /// The size of a change; for a share, in points without their name.
  func magnitude(_ change: Double) -> String {
    unit == .share ? NumberStyle.decimal(abs(change) * 100, digits: 1) : text(abs(change))
  }

  /// The same with its sign.
  func signedText(_ change: Double?) -> String {
    guard let change else { return NumberStyle.missing }
    return magnitude(change) == magnitude(0) ? magnitude(0) : (change < 0 ? "-" : "+") + magnitude(change)
  }

  /// The title inside a sentence. An abbreviation keeps its capitals.
  var phrase: String {
    title.dropFirst().first?.isUppercase == true ? title : title.prefix(1).lowercased() + title.dropFirst()
  }

  func cell(_ value: Double?) -> Cell { Cell(text(value), style: .number) }

  /// The metric's name, its two values and the change between them.
  func row(from before: Double?, to after: Double?) -> [Cell] {
    let change = Cell.change(in: self, from: before, to: after) ?? Cell(NumberStyle.missing, style: .number)
    return [Cell(title), cell(before), cell(after), change]
  }
}

extension Tone {
  init(_ band: Band) { self = Tone(rawValue: band.rawValue) ?? .neutral }
}

extension Light {
  var tone: Tone {
    switch self {
    case .green: .gain
    case .yellow: .doubt
    case .red: .loss
    }
  }
}

extension Band {
  /// The bands that start at a threshold.
  static let withThreshold: [Band] = [.high, .medium, .low]

  var title: String { rawValue.sentenceCased }
}
