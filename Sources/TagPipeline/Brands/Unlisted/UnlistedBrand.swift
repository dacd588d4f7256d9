/// A brand that the catalog lacks, named from the tag's layout and wording.
struct UnlistedBrand {
  let name: String
  let lines: ClosedRange<Int>
  let signal: Double
  let cues: [NameCue]

  var note: String {
    let reasons = cues.compactMap(\.reason).joined(separator: ", ")
    let claim = "“\(name)” is not in the catalog, but may be the brand"
    return reasons.isEmpty ? "\(claim)." : "\(claim): it \(reasons)."
  }
}
