/// The settings of earlier releases that no longer exist. A config or a run that holds them opens without them.
enum RetiredSettings {
  /// The metrics that `gate.floors` and `gate.ceilings` could name.
  fileprivate static let metrics = ["loss_rate"]

  static let paths = Set(
    [
      "calibration.lossLimits", "gate.slices.significance", "launchGates.maximumHighBandLossRate",
      "shopper.feeShare", "shopper.fixedFee", "shopper.payShare",
    ] + metrics.flatMap { ["gate.floors.\($0)", "gate.ceilings.\($0)"] })
}

extension GateSettings {
  mutating func removeRetiredMetrics() {
    for metric in RetiredSettings.metrics {
      floors[metric] = nil
      ceilings[metric] = nil
    }
  }
}
