import Foundation
import TestSupport
import Testing

struct PrivateFileTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write(Data(contentsOf: Repository.file("datasets/odd-images/plain.jpg")), to: "set/a.jpg")
    try scratch.write("id,image,brand\na,a.jpg,Patagonia\n", to: "set/labels.csv")
  }

  private func showsPhoto(after commands: String, in run: String = "run") throws -> Bool {
    let finished = try scratch.shell(commands)
    try #require(finished.status == 0, "\(finished.errors)")
    return try scratch.text(of: "\(run)/report.html").contains("/9j/")
  }

  @Test func theChoiceOfNoPhotosHoldsUntilItIsTakenBack() throws {
    #expect(try showsPhoto(after: "tagbench run set --out old; tagbench run set --out run"))
    #expect(try !showsPhoto(after: "tagbench report run --no-photos; tagbench report run --baseline old"))
    #expect(try !showsPhoto(after: "rm run/report.html; tagbench gate run --baseline old"))
    #expect(try !showsPhoto(after: "rm run/report.html; tagbench report run"))
    #expect(try showsPhoto(after: "tagbench report run --photos; tagbench compare run --baseline old"))
  }

  @Test func aShardsChoiceOfNoPhotosHoldsInTheMergedRun() throws {
    let commands =
      "tagbench run set --shard 1/1 --out 1; tagbench report 1 --no-photos; tagbench merge 1 --out run"
    #expect(try !showsPhoto(after: commands))
  }

  @Test func onlyItsOwnerCanReadTheCache() throws {
    let readable =
      "find .cache -type f -name '*.sqlite' -o -perm /077 -type f | xargs stat -c %a .cache/tagbench"
    #expect(try scratch.shell("umask 0; tagbench run set --out run >&2; \(readable)").output == "700\n600\n")
    // As an earlier version left it.
    let again = "chmod 666 .cache/tagbench/*.sqlite; tagbench run set --out again >&2; \(readable)"
    #expect(try scratch.shell(again).output == "700\n600\n")
  }

  @Test func aModelWithAnotherDigestIsNotInstalled() throws {
    try scratch.write(
      "#!/bin/sh\nwhile [ \"$1\" != --output ]; do shift; done\nprintf '\\010model' >\"$2\"\n", to: "bin/curl"
    )
    let script = Repository.file("scripts/setup-neural").path
    let refused = try scratch.shell(
      "chmod +x bin/curl; PATH=$PWD/bin:$PATH XDG_DATA_HOME=$PWD/data '\(script)' --models-only")
    #expect(refused.status == 2)
    #expect(refused.errors.contains("pinned SHA-256"))
    #expect(!scratch.holds("data/tagbench/models"))
  }
}
