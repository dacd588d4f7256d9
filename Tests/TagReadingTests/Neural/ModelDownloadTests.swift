import Foundation
import Inference
import TestSupport
import Testing

@testable import TagReading

/// Runs scripts/setup-neural against a server on the loopback interface that stands in for the model hub.
struct ModelDownloadTests {
  private static let repositories = [
    "det": "PaddlePaddle/PP-OCRv6_small_det_onnx/resolve/28fe5895c24fd108c19eb3e8479f4ab385fbfc62",
    "rec": "PaddlePaddle/PP-OCRv6_small_rec_onnx/resolve/b8f84f0b80c529de40b4fbb3544b84fa7233a513",
  ]

  private let hub: Scratch
  private let home: Scratch

  init() throws { (hub, home) = try (Scratch(), Scratch()) }

  private func publish(_ part: String, model: Data, configuration: String = "Global:\n") throws {
    let folder = try #require(Self.repositories[part])
    try hub.write(model, to: "\(folder)/inference.onnx")
    try hub.write(configuration, to: "\(folder)/inference.yml")
  }

  /// Serves the hub for as long as the script runs. With `pinsHub`, the script's digests are those of the hub's files.
  private func download(pinsHub: Bool = false) throws -> Finished {
    var script = try String(contentsOf: Repository.file("scripts/setup-neural"), encoding: .utf8)
    for (part, folder) in Self.repositories where pinsHub {
      for file in ["inference.onnx", "inference.yml"] {
        let digest = try hub.run(["sha256sum", "\(folder)/\(file)"]).output.prefix(64)
        script.replace(try Regex("\\[\(part)/\(file)\\]=\\w+"), with: "[\(part)/\(file)]=\(digest)")
      }
    }
    try hub.write(script, to: "setup-neural")
    let program = """
      import http.server, os, subprocess, sys, threading
      server = http.server.HTTPServer(("127.0.0.1", 0), http.server.SimpleHTTPRequestHandler)
      threading.Thread(target=server.serve_forever, daemon=True).start()
      os.environ["HF_ENDPOINT"] = f"http://127.0.0.1:{server.server_port}"
      sys.exit(subprocess.call(sys.argv[1:]))
      """
    return try hub.run(
      ["python3", "-c", program, "bash", "setup-neural", "--models-only"],
      environment: ["XDG_DATA_HOME": home.url.path, "no_proxy": "127.0.0.1"])
  }

  @Test(.needsNeuralModels) func theDownloadedLayoutReadsLikeTheOther() throws {
    let files = try ModelFiles.find(in: nil)
    let listed = try ModelMetadata(of: Data(contentsOf: files.recognition))["character"]
    let characters = listed?.unicodeScalars.filter { $0 != "\n" }
    let items = characters?.map { $0 == "'" ? "  - ''''\n" : "  - '\($0)'\n" }.joined()
    let configuration = try files.alphabet.map { try String(contentsOf: $0, encoding: .utf8) }
    try publish("det", model: Data(contentsOf: files.detection))
    try publish(
      "rec", model: Data(contentsOf: files.recognition),
      configuration: configuration ?? "PostProcess:\n  character_dict:\n" + #require(items))
    #expect(try download(pinsHub: true).status == 0)
    #expect(try !download(pinsHub: true).errors.contains("GET"))

    let photo = try Data(contentsOf: Repository.file("datasets/odd-images/plain.jpg"))
    let downloaded = try NeuralRecognizer(models: home["tagbench/models"]).read(photo)
    #expect(try downloaded == NeuralRecognizer(models: nil).read(photo))
  }

  @Test(arguments: [
    (["det"], "could not download"), (["det", "rec"], "does not have the pinned SHA-256 digest"),
  ])
  func aFailedDownloadInstallsNothing(published: [String], complaint: String) throws {
    for part in published { try publish(part, model: Data("<html>".utf8)) }
    let result = try download()
    #expect(result.status == 2)
    #expect(result.errors.contains(complaint))
    #expect(try FileManager.default.contentsOfDirectory(atPath: home["tagbench"].path) == [])
  }

  @Test func aMissingFileIsNamedWithTheCommandThatFetchesIt() throws {
    try home.write("", to: "PP-OCRv6_det_small.onnx")
    let error = try #require(#expect(throws: EngineUnavailable.self) { try ModelFiles.find(in: home.url) })
    #expect(error.problem.hasSuffix("PP-OCRv6_rec_small.onnx"))
    #expect(error.remedy.contains("scripts/setup-neural"))
  }
}
