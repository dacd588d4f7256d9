import Foundation
import TestSupport
import Testing

@testable import Reporting

struct HTMLTests {
  @Test func interpolatedTextIsEscapedAndMarkupIsNot() {
    let text = #"<b a="1">&'"# + "\u{0}"
    let inner: HTML = "<i>\(text)</i>"
    #expect(("<p>\(inner)</p>" as HTML).source == "<p><i>&lt;b a=&quot;1&quot;&gt;&amp;&#39;\u{FFFD}</i></p>")
  }

  @Test func aCombiningMarkDoesNotHideABracket() {
    #expect(("\("<\u{338}")" as HTML).source.utf8.starts(with: "&lt;".utf8))
  }

  @Test func coordinatesAreShortAndFinite() {
    #expect(("\(1.26) \(-0.54) \(3.0) \(Double.nan)" as HTML).source == "1.3 -0.5 3 0")
  }

  @Test func embeddedJSONNeverHoldsABracketAndReadsBackUnchanged() throws {
    var random = TestRandom(seed: 5)
    let pieces = ["<", "</script>", "<!--", "\\", "\"", "\u{2028}", "é", "\n", "u003c", "\u{338}"]
    for _ in 0..<200 {
      let value = [(0..<6).map { _ in random.pick(pieces) }.joined()]
      let html: HTML = try "\(json: value)"
      #expect(!html.source.utf8.contains(UInt8(ascii: "<")))
      #expect(try JSONDecoder().decode([String].self, from: Data(html.source.utf8)) == value)
    }
  }

  @Test func onlyLiteralsMarkCodeInProse() {
    let prose: Prose = "Pass `--comps` for \("`<Gap>`")."
    #expect(("\(prose)" as HTML).source == "Pass <code>--comps</code> for `&lt;Gap&gt;`.")
  }
}
