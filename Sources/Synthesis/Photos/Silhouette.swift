import Drawing

/// A garment laid flat, in hundredths of the frame's width, with x from its middle line and y from the top.
struct Silhouette {
  private let outline: [Position]
  /// Seams, pockets and plackets.
  let seams: [[Position]]

  /// Only the right half is given; the left mirrors it.
  private init(half: [Position], seams: [[Position]]) {
    let mirror = Position(-1, 1)
    outline = half + half.reversed().map { $0 * mirror }
    self.seams = seams + seams.map { seam in seam.map { $0 * mirror } }
  }

  init(_ garment: GarmentKind) {
    let neck: [Position] = [[0, 27], [5, 25.5], [8, 21]]
    let body: [Position] = [[22, 50], [23, 102], [0, 103]]
    let longSleeve: [Position] = [[24, 26], [32, 38], [43, 94], [34, 96]]
    let shoulder: [Position] = [[24, 26], [21, 38], [22, 50]]
    let cuff: [Position] = [[42, 89], [33, 91]]
    let placket: [Position] = [[1, 27], [1, 103]]
    switch garment.name {
    case "t-shirt":
      self.init(
        half: neck + [[24, 26], [42, 46], [31, 56]] + body,
        seams: [shoulder, [[0, 30], [7, 28], [11, 22]]])
    case "shirt":
      let collar: [Position] = [[0, 27], [7, 33], [11, 22]]
      self.init(half: neck + longSleeve + body, seams: [shoulder, cuff, placket, collar])
    case "hoodie":
      let hood: [Position] = [[0, 6], [9, 9], [13, 22]]
      let pocket: [Position] = [[0, 76], [11, 76], [17, 94], [0, 94]]
      self.init(
        half: hood + longSleeve + body,
        seams: [shoulder, cuff, pocket, [[0, 11], [8, 17], [0, 30], [13, 22]]])
    case "jacket":
      let lapel: [Position] = [[1, 58], [14, 32], [8, 21], [1, 46]]
      let pocket: [Position] = [[8, 78], [19, 78], [19, 92], [8, 92], [8, 78]]
      self.init(half: neck + longSleeve + body, seams: [shoulder, cuff, placket, lapel, pocket])
    case "dress":
      let half: [Position] = [
        [0, 22], [6, 19], [9, 11], [16, 13], [16, 26], [19, 34], [14, 54], [34, 121], [0, 124],
      ]
      self.init(half: half, seams: [[[0, 55], [14, 54]], [[6, 55], [14, 122]]])
    case "skirt":
      let pleats: [[Position]] = [[[4, 39], [9, 101]], [[12, 39], [25, 99]]]
      self.init(
        half: [[0, 33], [19, 32], [38, 96], [20, 101], [0, 102]], seams: [[[0, 39], [21, 38]]] + pleats)
    case "jeans":
      let half: [Position] = [[0, 11], [19, 10], [23, 36], [25, 124], [9, 125], [2, 52], [0, 47]]
      self.init(
        half: half,
        seams: [[[0, 16], [20, 15]], [[10, 16], [13, 24], [21, 26]], [[0, 16], [0, 47]]])
    default:
      self.init(half: neck + longSleeve + body, seams: [shoulder, cuff, [[0, 97], [23, 96]]])
    }
  }

  /// Whether a ray from the point crosses the outline an odd number of times.
  func contains(_ point: Position) -> Bool {
    var isInside = false
    var start = outline[outline.count - 1]
    for end in outline {
      if (start.y > point.y) != (end.y > point.y) {
        let crossing = start.x + (point.y - start.y) / (end.y - start.y) * (end.x - start.x)
        if point.x < crossing { isInside.toggle() }
      }
      start = end
    }
    return isInside
  }
}
