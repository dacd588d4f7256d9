import Foundation
import Imaging

private let knobs = ProcessInfo.processInfo.environment.filter { $0.key.hasPrefix("K_") }.reduce(into: [String: Double]()) { $0[String($1.key.dropFirst(2))] = Double($1.value) }
func knob(_ name: String, _ value: Double) -> Double { knobs.isEmpty ? value : knobs[name] ?? value }
nonisolated(unsafe) package var trace: ((Bitmap, String) -> Void)?
nonisolated(unsafe) package var dump: (([Double]) -> Void)?
let knob2 = knob("clarity", 2.4)
