import Foundation

/// The number of hits in independent trials of one probability.
struct Binomial {
  var trials: Int
  var probability: Double

  func atMost(_ hits: Int) -> Double {
    Binomial(trials: trials, probability: 1 - probability).atLeast(trials - hits)
  }

  func atLeast(_ hits: Int) -> Double {
    guard hits > 0 else { return 1 }
    guard hits <= trials, probability > 0 else { return 0 }
    guard probability < 1 else { return 1 }
    // The terms shrink away from the mean, so summing the far side converges fast and loses no digits.
    if Double(hits) > Double(trials) * probability { return tail(from: hits) }
    return 1 - Binomial(trials: trials, probability: 1 - probability).tail(from: trials - hits + 1)
  }

  private func tail(from first: Int) -> Double {
    let odds = probability / (1 - probability)
    var term = mass(at: first)
    var sum = term
    for hits in first..<trials {
      term *= odds * Double(trials - hits) / Double(hits + 1)
      if term <= sum * .ulpOfOne { break }
      sum += term
    }
    return min(1, sum)
  }

  private func mass(at hits: Int) -> Double {
    let misses = trials - hits
    let ways = logFactorial(trials) - logFactorial(hits) - logFactorial(misses)
    return exp(ways + Double(hits) * log(probability) + Double(misses) * log1p(-probability))
  }

  private func logFactorial(_ number: Int) -> Double {
    let (logarithm, _) = lgamma(Double(number + 1))
    return logarithm
  }
}
