/// A kind of clothing.
struct GarmentKind {
  let name: String
  let priceFactor: Double
  let sizing: Sizing

  static let all = [
    GarmentKind(name: "t-shirt", priceFactor: 0.55, sizing: .letters),
    GarmentKind(name: "shirt", priceFactor: 0.8, sizing: .letters),
    GarmentKind(name: "sweater", priceFactor: 1.1, sizing: .letters),
    GarmentKind(name: "hoodie", priceFactor: 1, sizing: .letters),
    GarmentKind(name: "jacket", priceFactor: 1.7, sizing: .letters),
    GarmentKind(name: "dress", priceFactor: 1.15, sizing: .numbers),
    GarmentKind(name: "skirt", priceFactor: 0.75, sizing: .numbers),
    GarmentKind(name: "jeans", priceFactor: 1.05, sizing: .waistAndLeg),
  ]
}
