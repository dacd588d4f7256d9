// swift-tools-version: 6.0
import PackageDescription

// An app would write its URL here; scripts/check-library points this at a copy of the repository.
let tagbench = Context.environment["TAGBENCH_URL"] ?? "https://example.com/tagbench.git"

let package = Package(
  name: "ScanAndLog",
  platforms: [.macOS(.v14)],
  dependencies: [.package(url: tagbench, from: "2.0.0")],
  targets: [
    .executableTarget(
      name: "ScanAndLog", dependencies: [.product(name: "TagPipeline", package: "tagbench")], path: "Sources")
  ]
)
