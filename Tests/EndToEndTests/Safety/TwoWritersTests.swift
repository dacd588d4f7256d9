import Foundation
import TestSupport
import Testing

struct TwoWritersTests {
  private static let edits = 400

  private let scratch: Scratch
  private let original = "id,text,size\n" + (0..<edits).map { "s\($0),NIKE,\n" }.joined()

  init() throws {
    scratch = try Scratch()
    try scratch.write(original, to: "data/labels.csv")
  }

  /// Each server's page reloads after a conflict, and sends its answer again.
  @Test(.timeLimit(.minutes(10))) func everySaveThatTwoServersAcknowledgeIsInTheFile() throws {
    let servers = try (0..<2).map { _ in try LabelServer(in: scratch) }
    try scratch.write(
      #"""
      import json, sys, urllib.error, urllib.request
      address, first = sys.argv[1], int(sys.argv[2])
      fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
      for position in range(first, \#(Self.edits), 2):
          while True:
              version = json.load(fetch(address + "overview"))["version"]
              answers = [{"field": "size", "value": "XL", "isAccepted": False}]
              try:
                  fetch(address + "answer", json.dumps({"version": version, "position": position, "answers": answers}).encode())
                  break
              except urllib.error.HTTPError as error:
                  assert error.code == 409, error.read()
      """#, to: "page.py")
    let pages = try scratch.shell(
      "python3 page.py \(servers[0].address) 0 & python3 page.py \(servers[1].address) 1; wait $!")
    withExtendedLifetime(servers) {}
    try #require(pages.status == 0, "\(pages.errors)")
    #expect(try scratch.column("size", of: "data/labels.csv").count { $0 == "XL" } == Self.edits)
    #expect(try scratch.text(of: "data/labels.csv.bak") == original)
  }

  @Test func commandsThatEditAtOnceAllTakeEffect() throws {
    let finished = try scratch.shell(
      """
      for row in $(seq 0 19); do printf 'id,size\\ns%s,XL\\n' $row >fix-$row.csv; done
      ls fix-*.csv | xargs -P 4 -n 1 tagbench dataset correct data & tagbench dataset split data; wait $!
      """)
    try #require(finished.status == 0, "\(finished.errors)")
    #expect(try scratch.column("size", of: "data/labels.csv").count { $0 == "XL" } == 20)
    #expect(try !scratch.column("split", of: "data/labels.csv").contains(""))
  }

  @Test func anEditSaysHowToUndoIt() throws {
    #expect(try scratch.tagbench("dataset", "split", "data").errors.contains("copy data/labels.csv.bak over"))
    #expect(try scratch.text(of: "data/labels.csv.bak") == original)
  }
}
