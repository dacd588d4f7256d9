import Testing

@testable import Reporting

struct GitHubTextTests {
  /// Each bar stands for the zero-width space that keeps GitHub from linking or replacing the text.
  @Test(arguments: [
    "www|.example.com/a", "WWW|.SHOP.COM", "https:|//example.com", "lot #|12", "acme/shop#|7", "GH-|12",
    "@|ann",
    "ann@|example.com", ":|fire: sale", "#A12 at 10:30", "size: 10-12",
  ])
  func usersTextStaysText(marked: String) {
    let source = Markdown.Inline("Of " + marked.replacing("|", with: "")).source
    #expect(source == "Of " + marked.replacing("|", with: "&#8203;"))
  }
}
