import Foundation
import TestSupport
import Testing

/// No command loses a file that tagbench did not write. The names come from what each command really writes.
struct ForeignFileTests {
  /// Each writes into `out`.
  static let commands = [
    "run set --baseline runs/a --out out --force",
    "score set --predictions runs/a/samples.csv --out out --force",
    "merge shards/1 shards/2 --out out --force",
    "gate runs/a --baseline runs/b --out out",
    "compare runs/a --baseline runs/b --out out",
    "calibrate runs/a --out out",
    "tune set --out out",
    "rank runs/a runs/b --out out",
    "history runs --out out",
    "report runs/a --aggregates out",
    "dataset generate --count 1 --comps 9 --brands 2 --out out --force",
    "dataset generate --count 2 --comps 9 --observations --out out --force",
    "dataset init photos --out out/labels.csv --force",
    "dataset from-sales set/comps.csv --out out --force",
    "comps import set/comps.csv --out out/comps.csv --force",
    "scan photos/plain.jpg --overlay out/lines.png",
  ]

  private static let inputs = Result {
    let scratch = try Scratch()
    try scratch.write(
      Data(contentsOf: Repository.file("datasets/odd-images/plain.jpg")), to: "photos/plain.jpg")
    try scratch.shell(
      """
      tagbench dataset generate --text --count 20 --comps 100 --out set
      for run in a b; do tagbench run set --out runs/$run; done
      for k in 1 2; do tagbench run set --shard $k/2 --out shards/$k; done
      """)
    return scratch
  }

  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.run(["cp", "-R", Self.inputs.get().url.path + "/.", "."])
  }

  /// Runs the command, and returns the paths of its results.
  @discardableResult
  private func succeed(_ command: String, at place: SourceLocation = #_sourceLocation) throws -> [String] {
    let finished = try scratch.shell("tagbench \(command)")
    try #require(finished.status == 0, "\(finished.errors)", sourceLocation: place)
    return try scratch.files(in: "out").keys.filter { !$0.hasPrefix(".") }
  }

  private func expectKept(_ files: [String: Data], at place: SourceLocation = #_sourceLocation) throws {
    let present = Set(try scratch.files(in: "out").values)
    #expect(!files.isEmpty, sourceLocation: place)
    #expect(files.filter { !present.contains($0.value) }.keys.sorted() == [], sourceLocation: place)
  }

  /// Adds white space to each file, which leaves it fit to be read.
  private func edit(_ paths: [String]) throws -> [String: Data] {
    var edited: [String: Data] = [:]
    for (index, path) in paths.enumerated() {
      let contents =
        try Data(contentsOf: scratch["out/\(path)"]) + repeatElement(UInt8(ascii: "\n"), count: index + 1)
      try scratch.write(contents, to: "out/\(path)")
      edited[path] = contents
    }
    return edited
  }

  @Test(arguments: commands) func foreignFilesUnderEveryNameAreKept(command: String) throws {
    let paths = try succeed(command)
    try FileManager.default.removeItem(at: scratch["out"])
    let foreign = Dictionary(uniqueKeysWithValues: paths.map { ($0, Data("My own \($0)".utf8)) })
    for (path, contents) in foreign { try scratch.write(contents, to: "out/\(path)") }
    #expect([0, 2].contains(try scratch.shell("tagbench \(command)").status))
    try expectKept(foreign)
  }

  @Test(arguments: commands) func editedResultsAreKept(command: String) throws {
    let edited = try edit(succeed(command))
    try succeed(command)
    try expectKept(edited)
  }

  @Test(arguments: commands.filter { !$0.hasPrefix("dataset init") && !$0.hasPrefix("comps import") })
  func untouchedResultsAreReplacedWithoutBackups(command: String) throws {
    #expect(try succeed(command).sorted() == succeed(command).sorted())
  }

  @Test(arguments: ["report out", "report out --baseline runs/b", "gate out --baseline runs/b"])
  func renewingARunKeepsWhatWasEdited(command: String) throws {
    let edited = try edit(succeed("run set --baseline runs/a --out out"))
    try succeed(command)
    try expectKept(edited)
  }

  @Test func aGateThatCannotRunLeavesForeignFilesInPlace() throws {
    for name in ["junit.xml", "changes.csv", "gate.json"] { try scratch.write("mine", to: "out/\(name)") }
    let before = try scratch.files(in: "out")
    #expect(try scratch.tagbench("gate", "runs/a", "--baseline", "absent", "--out", "out").status == 2)
    #expect(try scratch.files(in: "out") == before)
  }

  @Test func aCatalogThatWasAddedToAGeneratedDatasetStays() throws {
    try scratch.write("brand\nMine\n", to: "set/catalog.csv")
    try scratch.shell("tagbench dataset generate --text --count 5 --out set --force")
    #expect(try scratch.text(of: "set/catalog.csv") == "brand\nMine\n")
  }

  @Test(arguments: [
    ("set/labels.csv", "label set"), ("set/labels.csv", "dataset split set --afresh --shares a=1,b=1"),
    ("runs/a/metrics.csv", "run set --out runs/a --force"),
  ])
  func aReadOnlyFileIsRefused(path: String, command: String) throws {
    chmod(scratch[path].path, 0o444)
    let before = try scratch.files()
    let refused = try scratch.shell("timeout 60 tagbench \(command)")
    #expect(refused.status == 2)
    #expect(refused.errors.contains("read-only"))
    #expect(try scratch.files() == before)
  }

  @Test func aReleasedRunIsReplacedWithNoCopyOfItsPhotos() throws {
    let released = Repository.file("Tests/EndToEndTests/Fixtures/release-1.0.0/photo-run")
    try scratch.run(["cp", "-R", released.path, "out"])
    try scratch.write("My notes on the samples", to: "out/samples.csv")
    let paths = try succeed("run set --out out --force --no-photos")
    #expect(paths.filter { $0.hasSuffix(".bak") } == ["samples.csv.bak"])
  }
}
