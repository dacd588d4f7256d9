import Foundation
import TestSupport
import Testing

/// Marked text in unknown columns, in paths and in an export's cells goes through every command.
struct PrivateTextTests {
  private static let mark = "zqprivate"
  private static let headers = [
    "buyer", "Buyer Email", "ship to", "notes", "customer", "phone", "seller", "remarks", "Kunde", "address",
  ]
  private static let folders = [
    "/Users/\(mark)/haul/", "/home/Ann \(mark)/haul/", #"C:\Users\\#(mark)\haul\"#,
    "file:///Users/\(mark)/haul/",
    #"\\nas\\#(mark)\haul\"#, "~/\(mark)/haul/", "D:/\(mark)/haul/",
  ]
  /// The user's own files, and the backups that undo edits of their labels.
  private static var ownFiles: Regex<Substring> {
    /clone\/(?:data\/labels\.csv.*|sales\.csv|phone\.jsonl)|.*\.git\/.*/
  }

  private let project: Project

  init() throws { project = try Project() }

  private func writeInputs(using random: inout TestRandom) throws {
    let unknown = Self.headers.shuffled(using: &random).prefix(3)
    let photo = try Data(contentsOf: Repository.file("datasets/odd-images/plain.jpg"))
    let hasIDs = Bool.random(using: &random)
    var rows = [(hasIDs ? ["id"] : []) + ["image", "brand", "size", "price"] + unknown]
    var observations = ""
    for (number, folder) in Self.folders.shuffled(using: &random).enumerated() {
      // The last photo is missing, and so gets an error that names it.
      if number < Self.folders.count - 1 { try project.scratch.write(photo, to: "clone/data/\(number).jpg") }
      let path = "\(folder)\(number).jpg"
      let cells = unknown.map { _ in "\(Self.mark) \(Int.random(in: 1...2, using: &random))" }
      rows.append(
        (hasIDs ? ["s\(number)"] : []) + [path, random.pick(["Patagonia", "Nike"]), "XXS", "123.45"] + cells)
      let line = ["id": hasIDs ? "s\(number)" : path, "error": "cannot open \(path)", "owner": Self.mark]
      let seen: [String: Any] =
        number == 0 ? line : ["id": line["id"] ?? "", "lines": [["text": "NIKE"], ["text": "tagtext"]]]
      observations += String(decoding: try JSONSerialization.data(withJSONObject: seen), as: UTF8.self) + "\n"
    }
    try project.scratch.write(
      rows.map { $0.joined(separator: ",") + "\n" }.joined(), to: "clone/data/labels.csv")
    try project.scratch.write(observations, to: "clone/phone.jsonl")
    let sales = (1...12).map {
      "Nike hoodie comptitle,Nike,\(20 + $0),2026-03-\(10 + $0),\(Self.mark),\(Self.mark)@example.com\n"
    }
    try project.scratch.write(
      "title,brand,sold price,sold date,buyer,buyer email\n" + sales.joined(), to: "clone/sales.csv")
  }

  @Test(arguments: 0..<3 as Range<UInt64>) func markedTextStaysInTheUsersOwnFiles(seed: UInt64) throws {
    var random = TestRandom(seed: seed)
    try writeInputs(using: &random)
    try project.output(
      of: """
        tagbench comps import sales.csv --out data/comps.csv
        tagbench dataset from-sales sales.csv --out out/sales
        tagbench dataset split data
        tagbench run data --out out/runs/a
        tagbench run data --observations phone.jsonl --baseline out/runs/a --out out/runs/b
        tagbench score data --predictions out/runs/a/samples.csv --out out/runs/c
        for k in 1 2; do tagbench run data --shard $k/2 --out out/shards/$k; done
        tagbench merge out/shards/* --out out/runs/d
        tagbench gate out/runs/b --baseline out/runs/a --out out/gate || test $? = 1
        tagbench compare out/runs/c --baseline out/runs/b
        tagbench report out/runs/a --baseline out/runs/b
        tagbench calibrate out/runs/a --out out/calibration
        tagbench tune data --out out/tuning
        tagbench rank out/runs/* --out out/ranking
        tagbench history out/runs --out out/history
        tagbench init data --observations phone.jsonl
        echo /out/ >.gitignore; save; git push -q origin main
        GH_TOKEN=write tagbench ci gate --pull-request 7
        for night in 1 2; do tagbench ci nightly --history-branch nights || test $? = 1; done
        GH_TOKEN=write tagbench ci propose
        git clone -q --branch nights ../origin.git ../nights
        """)
    let files = try project.scratch.files().filter {
      $0.key.wholeMatch(of: Self.ownFiles) == nil && $0.key != "bin/tagbench"
    }
    func paths(holding text: String) -> [String] {
      files.filter { $0.value.range(of: Data(text.utf8)) != nil }.keys.sorted()
    }
    #expect(paths(holding: Self.mark) == [])

    // Tag text, a sale's price and a photo's name are in the run, and in nothing that is published.
    for detail in ["tagtext", "123.45", "1.jpg", "comptitle"] {
      #expect(paths(holding: detail).contains { $0.hasPrefix("clone/runs/nightly/run/") }, "\(detail)")
      #expect(
        paths(holding: detail).filter { $0.hasPrefix("nights/") || $0.contains("/site/") } == [], "\(detail)")
    }
    #expect(paths(holding: "/9j/").filter { $0.hasPrefix("clone/runs/") } == [])
  }
}
