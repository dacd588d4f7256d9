/// How hard a sample is to read, with the limits of each flaw at that level.
struct Difficulty {
  let name: String
  /// The share of the frame that the tag spans.
  let fill: ClosedRange<Double>
  /// The largest tilt, in radians.
  let tilt: Double
  /// The most by which perspective shrinks one side of the frame.
  let perspective: Double
  /// The standard deviation of the blur, in pixels.
  let blur: ClosedRange<Double>
  /// How strong creases, glare, fading and noise are, from 0 to 1.
  let wear: Double
  let jpegQuality: ClosedRange<Int>
  /// In a recorded transcript, the chance that a character is misread.
  let misreadRate: Double

  static let weighted = [(option: easy, weight: 40), (fair, 32), (hard, 20), (hopeless, 8)]

  private static let easy = Difficulty(
    name: "easy", fill: 0.7...0.92, tilt: 0.06, perspective: 0.05, blur: 0.45...0.7, wear: 0.15,
    jpegQuality: 56...68, misreadRate: 0)
  private static let fair = Difficulty(
    name: "fair", fill: 0.55...0.85, tilt: 0.2, perspective: 0.14, blur: 0.6...1.1, wear: 0.45,
    jpegQuality: 46...60, misreadRate: 0.01)
  private static let hard = Difficulty(
    name: "hard", fill: 0.4...0.7, tilt: 0.5, perspective: 0.26, blur: 1...1.8, wear: 0.8,
    jpegQuality: 30...50, misreadRate: 0.08)
  private static let hopeless = Difficulty(
    name: "hopeless", fill: 0.3...0.55, tilt: 0.8, perspective: 0.34, blur: 2.4...4, wear: 1,
    jpegQuality: 16...32, misreadRate: 0.5)
}
