import Testing

@testable import Reporting

struct MarkdownTests {
  @Test(arguments: [
    ("a|b\n<img src=x>", #"a\|b \<img src=x\>"#), ("[a](b) *c* `d`", #"\[a\](b) \*c\* \`d\`"#),
    ("# _x_ &amp; $y$", ##"\# \_x\_ \&amp; \$y\$"##), ("@team", "@&#8203;team"),
    ("H&M brand_accuracy $42 -1.5", "H&M brand_accuracy $42 -1.5"),
  ])
  func interpolatedTextStaysText(text: String, source: String) {
    #expect(Markdown.Inline(text).source == source)
  }

  @Test func literalsAreMarkup() {
    var page = Markdown()
    page.table(["Brand", "Samples"], rows: [["**\("a*b")**", "\(1200)"]])
    page.table(["Empty"], rows: [])
    #expect(page.text == "| Brand | Samples |\n| --- | --: |\n| **a\\*b** | 1,200 |\n")
  }
}
