import Foundation
import TestSupport
import Testing

/// Serialized, so that each photo is read once and later pages find it in the cache.
@Suite(.serialized) struct DocsTests {
  private static let sampleRows = 16
  private static let cache = Scratch.binary.deletingLastPathComponent().appending(path: "docs-cache")

  static let pages =
    ["README.md", "CHANGELOG.md"]
    + ((try? FileManager.default.contentsOfDirectory(atPath: Repository.file("docs").path)) ?? [])
    .filter { $0.hasSuffix(".md") }.sorted().map { "docs/\($0)" }

  @Test(arguments: pages) func everyShellBlockRuns(page: String) throws {
    let text = try Self.text(of: page)
    let scratch = try Scratch()
    try Self.addDatasets(to: scratch, for: text)
    let finished = try Self.runShellBlocks(of: text, in: scratch)
    #expect(finished.status == 0, "\(page)\n\(finished.errors.suffix(1500))")
  }

  @Test func aFailingCommandIsReportedByItsLineOnThePage() throws {
    let page = "```bash\nexit 9\n```\n```sh\nname=a\n```\nProse.\n```sh\ntest $name = b\ntrue\n```"
    let finished = try Self.runShellBlocks(of: page, in: Scratch())
    #expect(finished.status == 1)
    #expect(finished.errors.contains("line 9 failed"))
  }

  @Test(arguments: pages) func everyRelativeLinkLeadsToAFileAndHeading(page: String) throws {
    for link in try Self.text(of: page).matches(of: #/\]\(([^):#\s]*)(?:#([^)\s]+))?\)/#) {
      let here = Repository.file(page)
      let target = link.1.isEmpty ? here : here.deletingLastPathComponent().appending(path: link.1)
      #expect(FileManager.default.fileExists(atPath: target.path), "\(page): \(link.0)")
      guard let anchor = link.2, let linked = try? String(contentsOf: target, encoding: .utf8) else {
        continue
      }
      let anchors = linked.split(separator: "\n").filter { $0.hasPrefix("#") }.map { heading in
        heading.drop { "# ".contains($0) }.lowercased().replacing(" ", with: "-")
          .filter { $0.isLetter || $0.isNumber || "-_".contains($0) }
      }
      #expect(anchors.contains(String(anchor)), "\(page): \(link.0)")
    }
  }

  private static func text(of path: String) throws -> String {
    try String(contentsOf: Repository.file(path), encoding: .utf8)
  }

  /// Runs a page's `sh` blocks as one script. All other lines are blanked, so the line numbers are the page's.
  private static func runShellBlocks(of page: String, in scratch: Scratch) throws -> Finished {
    var isInside = false
    let script = page.split(separator: "\n", omittingEmptySubsequences: false).map { line in
      let trimmed = line.trimmingCharacters(in: .whitespaces)
      guard trimmed.hasPrefix("```") else { return isInside ? String(line) : "" }
      isInside = trimmed == "```sh"
      return ""
    }
    let trap = #"trap 'echo "line $LINENO failed: $BASH_COMMAND" >&2' ERR; "#
    let path =
      "\(Scratch.binary.deletingLastPathComponent().path):\(ProcessInfo.processInfo.environment["PATH"] ?? "")"
    return try scratch.run(
      ["bash", "-eu", "-o", "pipefail", "-c", trap + script.joined(separator: "\n")],
      environment: ["PATH": path, "XDG_CACHE_HOME": cache.path])
  }

  /// The odd images, and a cut of the sample dataset: its first rows, and any that the page names.
  private static func addDatasets(to scratch: Scratch, for page: String) throws {
    let rows = try text(of: "datasets/sample/labels.csv").split(whereSeparator: \.isNewline)
    func id(_ row: Substring) -> Substring { row.prefix { $0 != "," } }
    let kept =
      rows.dropFirst().prefix(sampleRows) + rows.dropFirst(1 + sampleRows).filter { page.contains(id($0)) }
    try scratch.write((rows.prefix(1) + kept).map { $0 + "\n" }.joined(), to: "datasets/sample/labels.csv")
    for file in ["comps.csv"] + kept.map({ "images/\(id($0)).jpg" }) {
      try scratch.write(
        Data(contentsOf: Repository.file("datasets/sample/\(file)")), to: "datasets/sample/\(file)")
    }
    try FileManager.default.copyItem(
      at: Repository.file("datasets/odd-images"), to: scratch["datasets/odd-images"])
  }
}
