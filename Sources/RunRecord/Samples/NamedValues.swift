/// A few values by their names, such as a sample's slices or signals.
package typealias NamedValues<Value> = [String: Value]
