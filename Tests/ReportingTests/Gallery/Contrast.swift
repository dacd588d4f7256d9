import TestSupport

extension Chromium {
  /// The visible texts whose contrast with their ground is below WCAG AA's 4.5, but for signs on a chart's own boxes.
  func faintTexts() throws -> [String] {
    try value(
      of: """
        (() => {
          const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
          function luminance(...layers) {
            for (canvas.fillStyle of layers) canvas.fillRect(0, 0, 1, 1);
            const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) => byte / 255)
              .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
            return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
          }
          const grounds = (node) => (node ? [...grounds(node.parentElement), getComputedStyle(node).backgroundColor] : []);
          const hasText = (node) => [...node.childNodes].some((child) => child.data?.trim());
          return [...document.body.querySelectorAll("*")].filter((node) => {
            if (!hasText(node) || !node.checkVisibility() || node.closest(":disabled, .sign")) return false;
            const { color, fill } = getComputedStyle(node);
            const ratio = luminance(...grounds(node)) / luminance(node.ownerSVGElement ? fill : color);
            return Math.max(ratio, 1 / ratio) < 4.5;
          }).map((node) => node.textContent);
        })()
        """)
  }
}
