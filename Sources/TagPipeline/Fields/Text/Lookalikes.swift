/// The characters that readers of worn or woven print take for one another.
enum Lookalikes {
  private static let families = ["o0dq", "il1jt", "s5", "b8", "nhm", "efp", "uv", "rk", "cg6", "z2", "a4"]

  /// For each folded byte, the first member of its family.
  static let shapes: [UInt8] = {
    var shapes = Array(UInt8.min...UInt8.max)
    for family in families {
      let members = Array(family.utf8)
      for member in members { shapes[Int(member)] = members[0] }
    }
    return shapes
  }()

  static func shapes(of text: ArraySlice<UInt8>) -> [UInt8] {
    let shapes = shapes
    return text.map { shapes[Int($0)] }
  }

  /// The digit that a folded byte is, or may stand for inside a number.
  static func digit(for byte: UInt8) -> UInt8? {
    switch Unicode.Scalar(byte) {
    case "0"..."9": byte
    case "o", "d", "q": UInt8(ascii: "0")
    case "i", "l": UInt8(ascii: "1")
    case "z": UInt8(ascii: "2")
    case "s": UInt8(ascii: "5")
    case "g": UInt8(ascii: "6")
    case "b": UInt8(ascii: "8")
    default: nil
    }
  }
}
