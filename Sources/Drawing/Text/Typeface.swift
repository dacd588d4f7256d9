internal import CFreeType
import Imaging

/// An open font, for one thread at a time.
package final class Typeface {
  /// How far italic and script letters may lean out past their advance, in em.
  private static let overhang = 0.12
  private static let lineHeight = 1.25
  /// FreeType counts in 64ths of a pixel.
  private static let unitsPerPixel = 64.0
  /// At this resolution a point is a pixel.
  private static let dotsPerInch: FT_UInt = 72

  private let library: FT_Library
  private let face: FT_Face

  package init(_ font: Font) throws(FontError) {
    var library: FT_Library?
    var face: FT_Face?
    guard FT_Init_FreeType(&library) == 0, let library else { throw FontError(font: font) }
    guard FT_New_Face(library, font.path, 0, &face) == 0, let face else {
      FT_Done_FreeType(library)
      throw FontError(font: font)
    }
    self.library = library
    self.face = face
  }

  deinit { FT_Done_FreeType(library) }

  /// The width in pixels of `text` at `size` pixels to the em.
  package func width(of text: String, size: Double, tracking: Double = 0) -> Int {
    layOut(text, size: size, tracking: tracking) { _ in }
  }

  /// One line of `text` as ink coverage, from 0 to 255, in a strip 1.25 em high with the baseline at 1 em.
  /// `tracking` adds that many em between letters.
  package func lettering(_ text: String, size: Double, tracking: Double = 0) -> Bitmap {
    let margin = Int(size * Self.overhang)
    let width = self.width(of: text, size: size, tracking: tracking) + 2 * margin + 1
    var strip = Bitmap(width: width, height: Int(size * Self.lineHeight) + 1, channels: 1, color: .black)
    layOut(text, size: size, tracking: tracking) { pen in
      guard let slot = face.pointee.glyph, FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) == 0,
        let coverage = slot.pointee.bitmap.buffer
      else { return }
      let glyph = slot.pointee.bitmap
      let left = margin + pen + Int(slot.pointee.bitmap_left)
      let top = Int(size) - Int(slot.pointee.bitmap_top)
      let columns = left..<left + Int(glyph.width)
      let rows = top..<top + Int(glyph.rows)
      strip.paint(.white, columns: columns, rows: rows) { x, y in
        Double(coverage[(y - top) * Int(glyph.pitch) + x - left]) / 255
      }
    }
    return strip
  }

  /// Loads each glyph in turn, tells `place` where the pen stands, and returns where it ends.
  @discardableResult
  private func layOut(_ text: String, size: Double, tracking: Double, place: (Int) -> Void) -> Int {
    FT_Set_Char_Size(face, 0, FT_F26Dot6(size * Self.unitsPerPixel), Self.dotsPerInch, Self.dotsPerInch)
    var pen = -tracking * size
    for scalar in text.unicodeScalars {
      guard FT_Load_Char(face, FT_ULong(scalar.value), Int32(FT_LOAD_NO_HINTING)) == 0 else { continue }
      pen += tracking * size
      place(Int(pen.rounded()))
      pen += Double(face.pointee.glyph.pointee.advance.x) / Self.unitsPerPixel
    }
    return max(0, Int(pen.rounded(.up)))
  }
}
