/// The key of a registered number: the digits of an RN, or those of another register after its letters.
enum NumberKey {
  static func of(_ text: String) -> String {
    let spelling = text.spelling
    let register = spelling.prefix(while: \.isLetter)
    let digits = spelling.dropFirst(register.count)
    let significant = digits.drop { $0 == "0" }
    guard !significant.isEmpty else { return spelling }
    switch register {
    case "", "rn": return String(significant)
    case "wpl": return "wpl\(significant)"
    default: return spelling
    }
  }
}
