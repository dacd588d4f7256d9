import TagPipeline

/// A config file: the pipeline's sections, which the app reads too, beside those of the harness.
package struct HarnessConfig: Codable, Sendable {
  package static let formatVersion = 1

  package var pipeline = PipelineConfig()
  package var calibration = CalibrationSettings()
  package var gate = GateSettings()
  package var launchGates = LaunchGates()
  package var report = ReportSettings()

  private enum CodingKeys: CodingKey {
    case formatVersion, calibration, gate, launchGates, report
  }

  package init() {}

  package init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: CodingKeys.self)
    let version = try container.decodeIfPresent(Int.self, forKey: .formatVersion) ?? Self.formatVersion
    let readable = SettingRequirement(
      "formatVersion", mustBe: "\(Self.formatVersion); a later one needs a newer tagbench",
      version == Self.formatVersion)
    guard readable.holds else { throw readable }
    pipeline = try PipelineConfig(from: decoder)
    try container.overlay(.calibration, on: &calibration)
    try container.overlay(.gate, on: &gate)
    try container.overlay(.launchGates, on: &launchGates)
    try container.overlay(.report, on: &report)
    gate.removeRetiredMetrics()
    let requirements =
      calibration.requirements + gate.requirements + launchGates.requirements + report.requirements
    if let broken = requirements.first(where: { !$0.holds }) { throw broken }
  }

  package func encode(to encoder: any Encoder) throws {
    try pipeline.encode(to: encoder)
    var container = encoder.container(keyedBy: CodingKeys.self)
    try container.encode(Self.formatVersion, forKey: .formatVersion)
    try container.encode(calibration, forKey: .calibration)
    try container.encode(gate, forKey: .gate)
    try container.encode(launchGates, forKey: .launchGates)
    try container.encode(report, forKey: .report)
  }
}
