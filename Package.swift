// swift-tools-version: 6.0
import PackageDescription

// The tools version is that of Xcode 16, which builds the library. The program needs Swift 6.2.
// Warnings become errors in scripts/test, since Xcode refuses a dependency whose manifest asks for that.
let plain: [SwiftSetting] = [.enableUpcomingFeature("ExistentialAny")]

/// Loops over pixels and bytes, and simulations, are too slow to test unoptimised.
let optimised = plain + [.unsafeFlags(["-O"], .when(configuration: .debug))]

/// Code that leaves the work on samples and pixels to other targets gains nothing from the optimiser, which takes most of the build.
let cold = plain + [.unsafeFlags(["-Onone"])]

/// What an app depends on: plain source, with no plugin and no flags.
let library: [Target] = [
  .target(name: "Transcript"),
  .target(name: "TagPipeline", dependencies: ["Transcript"], exclude: ["Embedded"]),
]

let foundations: [Target] = [
  .target(name: "Basics", dependencies: ["CXXHash"], swiftSettings: plain),
  .target(name: "CommandKit", dependencies: ["Basics"], swiftSettings: cold),
  .target(name: "Statistics", swiftSettings: optimised),
  .target(name: "Tables", dependencies: ["Basics", "CExpat", "CZip"], swiftSettings: plain),
  .target(name: "Workers", dependencies: ["Basics", "CLinux", "CSQLite"], swiftSettings: plain),
]

let photos: [Target] = [
  .target(name: "Imaging", dependencies: ["CImageCodecs"], swiftSettings: optimised),
  .target(name: "Drawing", dependencies: ["CFreeType", "Imaging", "Transcript"], swiftSettings: optimised),
  .target(name: "Inference", dependencies: ["COnnxRuntime", "Imaging"], swiftSettings: optimised),
  .target(
    name: "TagReading", dependencies: ["CTesseract", "Imaging", "Inference", "Transcript"],
    swiftSettings: optimised, plugins: ["DigestSources"]),
  .target(
    name: "GarmentModel", dependencies: ["Basics", "CSentencePiece", "Imaging", "Inference"],
    exclude: ["Embedded"],
    swiftSettings: optimised, plugins: ["DigestSources", "EmbedFiles"]),
  .target(
    name: "Observing",
    dependencies: ["Basics", "GarmentModel", "Imaging", "Tables", "TagReading", "Transcript", "Workers"],
    swiftSettings: plain, plugins: ["DigestSources"]),
]

let datasets: [Target] = [
  .target(name: "Datasets", dependencies: ["Basics", "Tables", "TagPipeline"], swiftSettings: plain),
  .target(
    name: "DatasetCare", dependencies: ["Basics", "Datasets", "Imaging", "Tables", "TagPipeline"],
    swiftSettings: plain),
  .target(
    name: "Synthesis",
    dependencies: ["Basics", "Datasets", "Drawing", "Imaging", "Statistics", "Tables", "TagPipeline"],
    swiftSettings: optimised),
  .target(
    name: "Labelling",
    dependencies: [
      "Basics", "CMicrohttpd", "Calibration", "Datasets", "Insights", "Observing", "Reporting", "RunRecord",
      "Runner",
      "Tables", "TagPipeline", "Workers",
    ], exclude: ["Embedded"], swiftSettings: cold, plugins: ["EmbedFiles"]),
]

let evaluation: [Target] = [
  .target(
    name: "RunRecord", dependencies: ["Basics", "CSimdJSON", "Tables", "TagPipeline", "Transcript"],
    swiftSettings: plain),
  .target(
    name: "Judging", dependencies: ["Basics", "RunRecord", "Statistics", "TagPipeline"],
    swiftSettings: optimised),
  .target(
    name: "Runner",
    dependencies: [
      "Basics", "Datasets", "Judging", "Observing", "RunRecord", "Tables", "TagPipeline", "Transcript",
      "Workers",
    ], swiftSettings: plain, plugins: ["DigestSources"]),
  .target(
    name: "Scoring", dependencies: ["Basics", "Judging", "RunRecord", "Statistics", "TagPipeline"],
    swiftSettings: plain),
  .target(name: "Gate", dependencies: ["Scoring"], swiftSettings: plain),
  .target(name: "Calibration", dependencies: ["Gate", "Scoring"], swiftSettings: plain),
  .target(name: "Trends", dependencies: ["Scoring"], swiftSettings: plain),
  .target(name: "Insights", dependencies: ["Scoring"], swiftSettings: plain),
  .target(name: "ResultTables", dependencies: ["Scoring", "Tables"], swiftSettings: plain),
  .target(
    name: "Reporting",
    dependencies: ["Calibration", "Gate", "Insights", "ResultTables", "Scoring", "Tables", "Trends"],
    exclude: ["Embedded"], swiftSettings: cold, plugins: ["EmbedFiles"]),
  .target(
    name: "Automation", dependencies: ["Basics", "CommandKit", "Tables", "TagPipeline"],
    exclude: ["Embedded"], swiftSettings: cold, plugins: ["EmbedFiles"]),
  .executableTarget(
    name: "tagbench",
    dependencies: [
      "Automation", "Basics", "Calibration", "CommandKit", "DatasetCare", "Datasets", "Drawing", "Gate",
      "Imaging", "Inference", "Labelling",
      "Observing", "Reporting", "RunRecord", "Runner", "Synthesis", "Tables", "TagPipeline", "TagReading",
      "Trends", "Workers",
    ], swiftSettings: cold),
]

let cLibraries: [Target] = [
  .systemLibrary(name: "CExpat", providers: [.apt(["libexpat1-dev"])]),
  .systemLibrary(name: "CFreeType", pkgConfig: "freetype2", providers: [.apt(["libfreetype-dev"])]),
  .systemLibrary(name: "CLinux"),
  .systemLibrary(name: "CMicrohttpd", providers: [.apt(["libmicrohttpd-dev"])]),
  .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
  .systemLibrary(name: "CTesseract", providers: [.apt(["libtesseract-dev", "libleptonica-dev"])]),
  .systemLibrary(name: "CXXHash", providers: [.apt(["libxxhash-dev"])]),
  .systemLibrary(name: "CZip", providers: [.apt(["libzip-dev"])]),
  .target(name: "CImageCodecs", linkerSettings: ["jpeg", "png", "webp"].map { .linkedLibrary($0) }),
  .target(name: "COnnxRuntime"),
  .target(
    name: "CSimdJSON", cxxSettings: [.unsafeFlags(["-std=c++17", "-O2"])],
    linkerSettings: [.linkedLibrary("simdjson")]),
  .target(
    name: "CSentencePiece", cxxSettings: [.unsafeFlags(["-std=c++17"])],
    linkerSettings: [.linkedLibrary("sentencepiece")]),
]

/// What the scripts that fit the committed weights measure with.
let fittingTools: [Target] = [
  .executableTarget(
    name: "fitting-embed", dependencies: ["GarmentModel", "TagPipeline"], path: "scripts/fitting/Embed",
    swiftSettings: plain),
  .executableTarget(
    name: "fitting-brands", dependencies: ["TagPipeline"], path: "scripts/fitting/Brands",
    swiftSettings: plain),
]

let plugins: [Target] = [
  .plugin(name: "EmbedFiles", capability: .buildTool(), exclude: ["embed-files"]),
  .plugin(name: "DigestSources", capability: .buildTool(), exclude: ["digest-sources"]),
]

func tests(of target: String, using others: [Target.Dependency] = [], fixtures: Bool = false) -> Target {
  .testTarget(
    name: "\(target)Tests", dependencies: [.target(name: target), "TestSupport"] + others,
    exclude: fixtures ? ["Fixtures"] : [], swiftSettings: plain)
}

let testSuites: [Target] = [
  .target(name: "TestSupport", path: "Tests/TestSupport", swiftSettings: plain),
  .target(name: "MadeUpRuns", dependencies: ["Scoring"], path: "Tests/MadeUpRuns", swiftSettings: plain),
  tests(of: "Basics"),
  tests(of: "Calibration", using: ["MadeUpRuns"]),
  tests(of: "CommandKit"),
  tests(of: "DatasetCare"),
  tests(of: "Datasets", fixtures: true),
  tests(of: "GarmentModel", using: ["TagPipeline"], fixtures: true),
  tests(of: "Gate", using: ["MadeUpRuns"]),
  tests(of: "Imaging"),
  tests(of: "Insights", using: ["MadeUpRuns"]),
  tests(of: "Judging"),
  tests(of: "Labelling"),
  tests(of: "Observing"),
  tests(of: "Reporting"),
  tests(of: "RunRecord"),
  tests(of: "Runner"),
  tests(of: "Scoring", using: ["MadeUpRuns"]),
  tests(of: "Statistics", fixtures: true),
  tests(of: "Synthesis"),
  tests(of: "Tables", fixtures: true),
  tests(of: "TagPipeline", fixtures: true),
  tests(of: "TagReading", using: ["TagPipeline", "Drawing"], fixtures: true),
  tests(of: "Transcript"),
  tests(of: "Trends", using: ["MadeUpRuns"]),
  tests(of: "Workers"),
  .testTarget(
    name: "EndToEndTests", dependencies: ["tagbench", "TestSupport"], exclude: ["Fixtures"],
    swiftSettings: plain),
]

let package = Package(
  name: "tagbench",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [
    .executable(name: "tagbench", targets: ["tagbench"]),
    .library(name: "TagPipeline", targets: ["TagPipeline", "Transcript"]),
  ],
  targets: library + foundations + photos + datasets + evaluation + cLibraries + fittingTools + plugins
    + testSuites
)
