/// A font file, and the Debian package that installs it.
package struct Font: Hashable, Sendable {
  package let path: String
  package let debianPackage: String

  package static let sans = dejaVu("DejaVuSans")
  package static let sansBold = dejaVu("DejaVuSans-Bold")

  package static func dejaVu(_ name: String) -> Font {
    Font(path: "/usr/share/fonts/truetype/dejavu/\(name).ttf", debianPackage: "fonts-dejavu-core")
  }

  package static func liberation(_ name: String) -> Font {
    Font(
      path: "/usr/share/fonts/truetype/liberation/Liberation\(name).ttf", debianPackage: "fonts-liberation")
  }

  package static func urw(_ name: String) -> Font {
    Font(path: "/usr/share/fonts/opentype/urw-base35/\(name).otf", debianPackage: "fonts-urw-base35")
  }
}

/// A font that is not installed, or that FreeType cannot open.
package struct FontError: Error, CustomStringConvertible {
  package let font: Font

  package var description: String {
    "\(font.path): this font is missing or damaged. Install it with `sudo apt-get install \(font.debianPackage)`."
  }
}
