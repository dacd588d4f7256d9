/// A figure as marks in the data's own units.
struct Chart: Sendable {
  /// The stem of its SVG file.
  var name: String
  var title: String
  /// How to read it, which is also its text alternative.
  var caption: String
  var x: Axis
  var y: Axis
  var marks: [Mark]
  var legend: [Key] = []
  var height = 280.0

  struct Point: Sendable {
    var x: Double
    var y: Double
  }

  enum Mark: Sendable {
    case line([Point], Tone, isDashed: Bool = false)
    /// A shaded polygon, such as the interval around a line.
    case area([Point], Tone)
    case dot(Point, Tone, interval: ClosedRange<Double>? = nil, radius: Double = 4.5, hint: String)
    case box(x: ClosedRange<Double>, y: ClosedRange<Double>, Tone, strength: Double = 1, hint: String)
    /// Words just above a point.
    case label(String, above: Point)
    /// A sign centred on a box, so that its colour is not the only one.
    case sign(String, at: Point)
    case verticalRule(x: Double, label: String, hint: String)
  }

  /// One entry of the legend.
  struct Key: Sendable {
    enum Shape { case box, line, dashes }

    var label: String
    var tone: Tone
    var shape = Shape.box
  }
}
