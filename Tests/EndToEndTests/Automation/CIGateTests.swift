import TestSupport
import Testing

struct CIGateTests {
  private static let moveAnchor = #"sed -i "s/^{/{\"anchor\": \"$(git rev-parse HEAD)\",/" tagbench.json"#

  private let project: Project

  init() throws {
    project = try Project()
    try project.startOnTypedTags()
  }

  /// Gates a change to the working tree, and takes it back.
  private func gate(_ change: String) throws -> Finished {
    let finished = try project.run("\(change)\ntagbench ci gate --base main")
    try project.output(of: "git reset -q --hard")
    return finished
  }

  @Test func theAnchorMovesOnlyInAChangeOfItsOwn() throws {
    try project.output(of: "silence 1; save")
    #expect(try gate("silence 1; \(Self.moveAnchor)").status == 1)
    #expect(try gate(#"sed -i 's/^{/{"anchor": "main",/' tagbench.json"#).status == 1)
    let moved = try gate(Self.moveAnchor)
    #expect(moved.status == 0)
    #expect(moved.output.contains("This change moves the anchor"))
    try project.output(of: "\(Self.moveAnchor); save")
    #expect(try gate("silence 1").status == 0)
  }

  @Test func aBranchThatIsPastItsAnchorMayLoseNothingMore() throws {
    try project.output(of: "silence 4; save")
    #expect(try gate("touch notes.md").status == 0)
    #expect(try gate("silence 1").status == 1)
  }

  @Test func aLostAnchorStopsEveryChangeButTheOneThatReplacesIt() throws {
    try project.output(of: #"sed -i 's/^{/{"anchor": "0123abc",/' tagbench.json; save"#)
    #expect(try gate(":").status == 2)
    #expect(try gate(#"sed -i "s/0123abc/$(git rev-parse HEAD)/" tagbench.json"#).status == 0)
  }

  @Test func theChangeThatAddsTheSettingsIsJudgedToo() throws {
    try project.output(of: "mv tagbench.json ..; save")
    #expect(try gate("cp ../tagbench.json .; silence 9").status == 1)
  }

  @Test func aDatasetThatGitIgnoresServesBothSides() throws {
    try project.output(of: "git rm -rq --cached data; echo /data/ >.gitignore; save")
    #expect(try gate(":").status == 0)
    #expect(project.scratch.holds("clone/data/labels.csv"))
  }

  @Test func aFullPathIntoTheRepositoryIsEachSidesOwnCopy() throws {
    try project.output(of: #"echo "{\"dataset\": \"$(pwd -P)/data\"}" >tagbench.json; save"#)
    #expect(try gate("silence 9").status == 1)
  }

  @Test func aDatasetBesideTheRepositoryServesBothSides() throws {
    try project.output(
      of: #"mv data ..; echo '{"dataset": "../data"}' >tagbench.json; git commit -qa --amend -m Start"#)
    #expect(try gate(":").status == 0)
  }

  @Test func aRunThatFailsLeavesNoEarlierVerdict() throws {
    #expect(try gate(":").status == 0)
    #expect(try gate("rm data/labels.csv").status == 2)
    #expect(
      try !project.scratch.files(in: "clone/runs/gate/change").keys.contains { $0.hasPrefix("gate.json") })
    #expect(try !project.scratch.text(of: "clone/runs/gate/gate.json").contains("passed"))
  }

  /// Each stand-in version logs its commands. The later one would pass anything.
  @Test func eachSideRunsItsPinnedVersionWhichIsBuiltOnceAndTheBaselinesJudges() throws {
    try project.scratch.write(
      #"""
      #!/bin/sh
      version=$(git -C "$(dirname "$0")" describe --tags) tree=$2/tree
      echo "build $version" >>~/log
      mkdir -p "$tree/DEBIAN" "$tree/usr/bin" && chmod -R 755 "$tree"
      printf 'Package: tagbench\nVersion: 1\nArchitecture: all\nMaintainer: a\nDepends: libc6\nDescription: a\n' >"$tree/DEBIAN/control"
      printf '#!/bin/sh\necho "$1 %s" >>~/log\n[ "$1 %s" = "gate 9.1" ] || exec tagbench "$@"\n' $version $version >"$tree/usr/bin/tagbench"
      chmod +x "$tree/usr/bin/tagbench" && dpkg-deb --build "$tree" "$2/tagbench.deb"
      """#, to: "source/scripts/package")
    try project.output(
      of: """
        (cd ../source; chmod +x scripts/package; git init -q; save; git tag 9.0; save; git tag 9.1)
        rm .github/tagbench/program; tagbench init --source "file://$HOME/source"
        sed -i 's/^version=[^ ]*/version=9.0/' .github/tagbench/program; git commit -qam Start --amend
        """)
    for _ in 1...2 {
      #expect(try gate("silence 9; sed -i s/=9.0/=9.1/ .github/tagbench/program").status == 1)
    }
    #expect(
      try project.output(of: "paste -sd, ~/log")
        == "build 9.1,run 9.1,build 9.0,run 9.0,gate 9.0,run 9.1,run 9.0,gate 9.0\n")
  }
}
