import Basics
import Foundation

/// The nightly pages. A web server may show them to anyone, so they hold aggregates alone.
struct Site {
  let url: URL

  var index: URL { url.appending(path: "index.html") }

  func renew(from run: URL, calibration: URL, history: NightHistory, by program: Tool) throws {
    // Version 1.0.0's site held the whole report, of which not even a backup may stay in here.
    if url.appending(path: ".made-by-nightly").isTaken { try Backup.setAside(url) }
    try program.output(["history", history.url.path, "--out", url.path])
    try program.output(["report", run.path, "--aggregates", url.path])
    var files = run.contents(of: ["metrics.csv", "bands.csv"])
    files.merge(calibration.contents(of: ["calibration.md", "config.json"])) { _, new in new }
    try ResultFolder.fill(url, kind: "site", with: files)
  }
}
