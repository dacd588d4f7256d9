import Foundation
import TestSupport
import Testing

@testable import Inference
@testable import TagReading

struct GraphTests {
  @Test func aMessageIsWrittenAsItWasParsed() throws {
    let bytes: [UInt8] = [
      0x08, 0xAC, 0x02, 0x12, 0x02, 0x68, 0x69, 0x1D, 1, 2, 3, 4, 0x22, 0x03, 0x01, 0x96, 0x01,
    ]
    let message = try #require(Message(parsing: bytes[...]))
    #expect(message.integers(1) == [300])
    #expect(message.texts(2) == ["hi"])
    #expect(message.integers(4) == [1, 150])
    #expect(message.serialised == bytes)
  }

  @Test func randomBytesAreNoGraph() {
    var random = TestRandom(seed: 9)
    for length in 0..<300 {
      #expect(Graph(Data((0..<length).map { _ in UInt8(truncatingIfNeeded: random.next()) })) == nil)
    }
  }

  @Test func aTensorGivesBackItsFloats() {
    #expect(Tensor(scalar: -0.375).floats == [-0.375])
    #expect(Tensor(vector: [1, 2]).shape == [2])
    #expect(Tensor(vector: [1, 2]).floats == nil)
  }

  @Test(.needsNeuralModels) func theRecognitionModelTakesEveryEdit() throws {
    let files = try ModelFiles.find(in: nil)
    var graph = try #require(Graph(Data(contentsOf: files.recognition)))
    #expect(graph.classWeightNorms?.count == 18_710)
    graph.keep(classes: Array(0..<5000))
    graph.quantise()
    #expect(graph.nodes.count { $0.operation == "DynamicQuantizeMatMul" } == 27)
    #expect(try RecognitionModel(files).leastHeight == 32)
  }

  @Test(.needsNeuralModels) func theNarrowedModelCanWriteEveryFibreAndCountry() throws {
    let files = try ModelFiles.find(in: nil)
    let listed = try #require(ModelMetadata(of: Data(contentsOf: files.recognition))["character"])
    let whole = symbols(of: Alphabet(lines: listed))
    let kept = symbols(of: try RecognitionModel(files).alphabet)
    #expect(kept.count < whole.count / 2)

    for list in ["fibres", "countries"] {
      let text = try String(
        contentsOf: Repository.file("Sources/TagPipeline/Embedded/\(list).txt"), encoding: .utf8)
      let needed = whole.intersection(text.map(String.init))
      #expect(needed.subtracting(kept) == [])
    }
  }

  private func symbols(of alphabet: Alphabet) -> Set<String> {
    Set((0..<alphabet.count).map { alphabet[$0] })
  }
}
