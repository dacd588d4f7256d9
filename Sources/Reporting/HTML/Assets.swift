/// Bundles of the files in `Embedded`, the only text that enters a page unescaped.
enum Assets {
  case chartStyles, pageStyles, pageScripts, browserMarkup

  var source: String { files.joined() }

  private var files: [String] {
    switch self {
    case .chartStyles: [Embedded.tokensCSS, Embedded.chartsCSS]
    case .browserMarkup: [Embedded.browserHTML]
    case .pageStyles:
      Self.chartStyles.files + [
        Embedded.layoutCSS, Embedded.componentsCSS, Embedded.tablesCSS, Embedded.controlsCSS,
        Embedded.samplesCSS, Embedded.detailCSS, Embedded.printCSS,
      ]
    case .pageScripts:
      [
        Embedded.elementsJS, Embedded.slidersJS, Embedded.correctionsJS, Embedded.photoJS,
        Embedded.resultCardJS, Embedded.compsJS, Embedded.detailJS, Embedded.browserJS, Embedded.pageJS,
      ]
    }
  }
}
