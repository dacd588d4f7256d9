import Foundation
import TestSupport
import Testing

struct TuneTests {
  private static let files = ["config.json", "tuning.md", "tuning.html", "trials.csv"]
  /// Ranges that hold a fifth of the sales.
  private static let narrow = [
    "--set", #"estimate.ranges=[{"fromComps": 5, "lowPercentile": 40, "highPercentile": 60, "trim": 0.15}]"#,
  ]

  private let scratch: Scratch

  /// 400 synthetic sales over 40 days, as a back-test.
  init() throws {
    scratch = try Scratch()
    var random = TestRandom(seed: 6)
    let rows = (0..<400).map { number in
      let (brand, worth) = random.pick([("Fernwick", 120.0), ("Mossgate", 45), ("Thistledown", 18)])
      let price = (worth * exp(Double.random(in: -0.5...0.5, using: &random))).rounded()
      let day = String(format: "2026-%02d-%02d", 1 + number / 200, 1 + number / 10 % 20)
      return "s\(number),\(brand),jacket,\(price),\(day),true\n"
    }
    try scratch.write("id,brand,garment,price,date,synthetic\n" + rows.joined(), to: "sales.csv")
    try #require(scratch.tagbench("dataset", "from-sales", "sales.csv", "--out", "back").status == 0)
  }

  private func advice(from command: [String], into folder: String) throws -> [String] {
    let finished = try scratch.run([Scratch.binary.path] + command + ["--out", folder])
    try #require(finished.status == 0, "\(finished.errors)")
    let names = try FileManager.default.contentsOfDirectory(atPath: scratch[folder].path).sorted()
    return try names.filter { $0.contains(".") && !$0.hasPrefix(".") }.map {
      try scratch.text(of: "\(folder)/\($0)")
    }
  }

  @Test func itsConfigPassesTheGateOnTheHoldout() throws {
    _ = try advice(from: ["tune", "back"] + Self.narrow, into: "tuned")
    #expect(Self.files.allSatisfy { scratch.holds("tuned/\($0)") })
    #expect(try scratch.text(of: "tuned/tuning.md").contains("Change "))

    _ = try advice(from: ["run", "back", "--split", "holdout"] + Self.narrow, into: "before")
    _ = try advice(
      from: ["run", "back", "--split", "holdout", "--config", "tuned/config.json"], into: "after")
    #expect(try scratch.tagbench("gate", "after", "--baseline", "before").status == 0)
    #expect(try scratch.text(of: "after/gate.json").contains("range_score"))
    #expect(try scratch.text(of: "after/report.md").contains("Prices over time"))
    #expect(try scratch.tagbench("calibrate", "after", "--out", "refused").status == 2)
  }

  @Test func neitherTheHoldoutNorTheJobsChangeAByteOfTheAdvice() throws {
    func allAdvice(jobs: String) throws -> [String] {
      _ = try advice(from: ["run", "back"], into: "run\(jobs)")
      return try advice(from: ["tune", "back", "--jobs", jobs] + Self.narrow, into: "tuned\(jobs)")
        + advice(from: ["calibrate", "run\(jobs)"], into: "calibrated\(jobs)")
    }
    let first = try allAdvice(jobs: "1")
    let labels = try scratch.text(of: "back/labels.csv").split(separator: "\n").map {
      $0.contains("holdout")
        ? $0.replacing("Fernwick", with: "Mossgate").replacing("jacket", with: "dress") : $0
    }
    try #require(labels.contains { $0.contains("dress") })
    try scratch.write(labels.joined(separator: "\n") + "\n", to: "back/labels.csv")
    #expect(try allAdvice(jobs: "3") == first)
  }
}
