import TagPipeline
import TestSupport
import Testing
import Transcript

@Suite struct MaterialsTests {
  @Test(arguments: [
    ("SHELL: 70% VISCOSE 30% POLYAMIDE\nLINING: 100% POLYESTER", "70 rayon; 30 nylon"),
    ("5% ELASTANE 95% COTTON", "95 cotton; 5 spandex"),
    ("COTTON 60% POLYESTER 40%\nCOTON 60% POLYESTER 40%", "60 cotton; 40 polyester"),
    ("60% COTTON 60% COTON 40% POLYESTER 40% POLYESTER", "60 cotton; 40 polyester"),
    ("60% COTTON (20% RECYCLED) 40% POLYESTER", "60 cotton; 40 polyester"),
    ("50% POLYESTER 50% RECYCLED POLYESTER", "100 polyester"), ("50% MERINO WOOL 50% LAMBSWOOL", "100 wool"),
    ("91% RECYCLED\nPOLYESTER 9% SPANDEX", "91 polyester; 9 spandex"),
    ("95% BAMBOO VISCOSE 5% LYCRA", "95 rayon; 5 spandex"), ("95% CO 5% EA", "95 cotton; 5 spandex"),
    ("棉 95% 氨纶 5%", "95 cotton; 5 spandex"), ("PURE NEW WOOL", "100 wool"),
    ("30% OFF\n100% SILK", "100 silk"),
  ])
  func readsTheFirstPart(text: String, materials: String) {
    #expect(TagFixture.text(text).materials == materials)
  }

  @Test(arguments: [
    ("1OO% C0TT0N", "100 cotton"), ("100%COTTONMADEINCHINA", "100 cotton"), ("100x Cotton", "100 cotton"),
    ("72% RAVON\n2896 POLYESTER", "72 rayon; 28 polyester"),
    ("POLYESTER\n12% RAYON\n5% SPANDEX", "83 polyester; 12 rayon; 5 spandex"),
    ("3% COTTON\n47% POLYESTER", "53 cotton; 47 polyester"),
    ("60% COTTON 40% ▒▒▒\n▒▒% COTON 40% POLIESTER", "60 cotton; 40 polyester"),
    ("BODY: 30% NYLON\nLINING: 100% POLYESTER\nCUERPO: 100% NYLON", "100 nylon"),
  ])
  func mendsADamagedLabel(text: String, materials: String) {
    #expect(TagFixture.photo(text: text).materials == materials)
  }

  @Test(arguments: [
    "60% COTTON", "60% COTTON 35% POLYESTER", "COTTON", "100% SATISFACTION", "LINING: 100% POLYESTER",
    "SHELL: 55% WOOL 4\nLINING: 100% POLYESTER", "SHELL: 100% ▒▒▒\nLINING: 100% POLYESTER",
    "60.5% COTTON 35.5% NYLON 5% SPANDEX", "18% NYLON 3% ELASTANE", "LINNG 100% POLYESTER",
    "97 COTTON\nSPANDEX",
  ])
  func claimsNothingUnlessTheFirstPartIsWhole(text: String) {
    #expect(TagFixture.photo(text: text).materials == nil)
  }

  @Test func oneLinesAlternativeCanMakeTheSharesAddUp() {
    var cotton = TagFixture.line("90% COTTON")
    var spandex = TagFixture.line("4% SPANDEX")
    cotton.alternatives = [TextLine.Alternative(text: "96% COTTON", confidence: 0.3)]
    spandex.alternatives = [TextLine.Alternative(text: "1% SPANDEX", confidence: 0.1)]
    #expect(TagFixture.photo(cotton, spandex).materials == "96 cotton; 4 spandex")
  }

  @Test func anyBlendSurvivesAnyLayout() {
    let fibres = [
      ["cotton", "COTON", "ALGODÓN"], ["wool", "LAINE", "LANA"], ["nylon", "POLYAMIDE", "POLIAMIDA"],
      ["rayon", "VISCOSE", "VISCOSA"], ["spandex", "ÉLASTHANNE", "ELASTANO"], ["silk", "SOIE", "SEDA"],
    ]
    var random = TestRandom(seed: 2)
    for _ in 0..<300 {
      let first = Int.random(in: 51...80, using: &random)
      let third = Int.random(in: 1...9, using: &random)
      let blend = Array(
        zip(
          random.pick([[100], [first, 100 - first], [first, 100 - first - third, third]]),
          fibres.shuffled(using: &random)))
      let nameFirst = random.chance(0.3)
      let gap = random.pick(["", " "])
      let separator = random.pick([" ", ", ", "\n", " / "])
      let printings = (0..<Int.random(in: 1...3, using: &random)).map { language in
        let shares = blend.map { nameFirst ? "\($1[language]) \($0)%" : "\($0)%\(gap)\($1[language])" }
        return shares.joined(separator: separator)
      }
      let lining = random.pick([[], [nameFirst ? "LINING: ACETATE 100%" : "LINING: 100% ACETATE"]])
      let text = (printings + lining).joined(separator: "\n")
      let expected = blend.map { "\($0) \($1[0])" }.joined(separator: "; ")
      #expect(TagFixture.photo(text: text).materials == expected, "\(text)")
    }
  }
}
