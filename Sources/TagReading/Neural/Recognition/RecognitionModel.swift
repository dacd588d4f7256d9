import Foundation
import Imaging
import Inference

/// The recogniser, which reads a straight strip of text. It is edited as it loads, to run faster.
struct RecognitionModel {
  static let fullHeight = 48
  /// The model guesses one symbol for each run of this many columns.
  static let columnsPerStep = 8

  /// The model also reads strips of this height, in two thirds of the time, once it pools two rows in place of three.
  private static let lowHeight = 32
  /// Of some 18,000 classes in scripts other than Latin, the rest are too rare for a tag and cost a tenth of the time.
  private static let mostOtherClasses = 7000
  private static let negligibleProbability: Float = 0.02

  /// The least height of a strip that this model reads.
  let leastHeight: Int
  let alphabet: Alphabet
  private let model: OnnxModel

  init(_ files: ModelFiles) throws(EngineUnavailable) {
    var contents = try ModelFiles.contents(of: files.recognition)
    var alphabet = try Self.alphabet(of: files, model: contents)
    var leastHeight = Self.fullHeight
    if var graph = Graph(contents) {
      if graph.poolAllRows(inPlaceOf: 3, columns: 2) { leastHeight = Self.lowHeight }
      if let weightNorms = graph.classWeightNorms, weightNorms.count == alphabet.count {
        let classes = Self.commonClasses(of: alphabet, weightNorms: weightNorms)
        graph.keep(classes: classes)
        alphabet = alphabet.keeping(classes: classes)
      }
      graph.quantise()
      contents = graph.serialised
    }
    self.leastHeight = leastHeight
    self.alphabet = alphabet
    model = try ModelFiles.load(contents, from: files.recognition)
  }

  func read(_ strip: Bitmap) throws -> LineReading {
    try model.run(on: ModelFiles.normalisation.input(from: strip), rowLength: alphabet.count) { output in
      let steps = stride(from: 0, to: output.count, by: alphabet.count).map { start in
        guesses(UnsafeBufferPointer(rebasing: output[start..<start + alphabet.count]))
      }
      return LineReading(steps: steps)
    }
  }

  /// The likely symbols of one step, likeliest first, with the classes that write the same symbol pooled.
  private func guesses(_ probabilities: UnsafeBufferPointer<Float>) -> [LineReading.Guess] {
    var guesses: [LineReading.Guess] = []
    var start = 0
    while let index = probabilities[start...].firstIndex(where: { $0 > Self.negligibleProbability }) {
      start = index + 1
      let symbol = alphabet[index]
      let probability = Double(probabilities[index])
      if let same = guesses.firstIndex(where: { $0.symbol == symbol }) {
        guesses[same].probability = min(1, guesses[same].probability + probability)
      } else {
        guesses.append(LineReading.Guess(symbol: symbol, probability: probability))
      }
    }
    return guesses.sorted { $0.probability > $1.probability }
  }

  private static func alphabet(of files: ModelFiles, model: Data) throws(EngineUnavailable) -> Alphabet {
    let configuration = files.alphabet.flatMap { try? String(contentsOf: $0, encoding: .utf8) }
    if let alphabet = configuration.flatMap(Alphabet.init(configuration:)) { return alphabet }
    if let lines = ModelMetadata(of: model)["character"] { return Alphabet(lines: lines) }
    throw ModelFiles.unusable(files.alphabet ?? files.recognition, because: "it lists no characters")
  }

  /// Every Latin class, and the others that the model has learned best.
  private static func commonClasses(of alphabet: Alphabet, weightNorms: [Float]) -> [Int] {
    let latin = weightNorms.indices.filter(alphabet.isLatin)
    let others = weightNorms.indices.filter { !alphabet.isLatin($0) }.sorted {
      weightNorms[$0] > weightNorms[$1]
    }
    return (latin + others.prefix(mostOtherClasses)).sorted()
  }
}
