import Gate
import Scoring

/// junit.xml: a test case for each check, which CI systems show by themselves.
struct JUnitReport {
  private struct Case {
    var name: String
    /// `failure`, `error` or `skipped`; `nil` for a pass.
    var element: String?
    var message: String

    var xml: String {
      // Some readers show the attribute and others the body, and some want a time on every element.
      let verdict =
        element.map { "      <\($0) message=\"\(escaped(message))\">\(escaped(message))</\($0)>\n" } ?? ""
      return """
            <testcase classname="tagbench.gate" name="\(escaped(name))" time="0">
        \(verdict)      <system-out>\(escaped(message))</system-out>
            </testcase>
        """
    }
  }

  private var cases: [Case]

  init(_ comparison: Comparison) {
    func testCase(_ name: String, _ status: Check.Status, _ message: String) -> Case {
      switch status {
      case .passed: Case(name: name, message: message)
      case .warned: Case(name: name, message: "Warning: \(message)")
      case .failed: Case(name: name, element: "failure", message: message)
      case .skipped, .undecided: Case(name: name, element: "skipped", message: message)
      }
    }
    cases =
      Findings(comparison).obstacle.map { [Case(name: "comparable", element: "error", message: $0)] } ?? []
    cases += comparison.checks.map { testCase($0.name, $0.status, $0.sentence) }
  }

  var text: String {
    func count(_ element: String) -> Int { cases.count { $0.element == element } }
    let totals =
      #"tests="\#(cases.count)" failures="\#(count("failure"))" errors="\#(count("error"))" time="0""#
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuites \(totals)>
        <testsuite name="tagbench gate" \(totals) skipped="\(count("skipped"))">
      \(cases.map(\.xml).joined(separator: "\n"))
        </testsuite>
      </testsuites>

      """
  }
}

private func escaped(_ text: String) -> String {
  text.unicodeScalars.map { scalar in
    switch scalar {
    case "&", "<", ">", "\"": "&#\(scalar.value);"
    // XML 1.0 cannot hold most of these, even as references.
    case "\0"..<" ", "\u{FFFE}", "\u{FFFF}": " "
    default: String(scalar)
    }
  }.joined()
}
