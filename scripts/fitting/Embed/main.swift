// Prints the image model's embedding, in Base64, of each line of its input: "photo PATH", "brand NAME" or
// "text TEXT". With --names, it prints the built-in catalog's names instead.
import Foundation
import GarmentModel
import TagPipeline

if CommandLine.arguments.contains("--names") {
  for entry in Catalog.builtIn.entries { print(entry.brand) }
  exit(0)
}

let folder = try ModelFolder()

@MainActor enum Towers {
  static let image = Result { try ImageTower(folder) }
  static let text = Result { try TextTower(folder) }
}

while let line = readLine() {
  let kind = line.prefix { $0 != " " }
  let subject = String(line.dropFirst(kind.count + 1))
  let embedding =
    switch kind {
    case "photo": try Towers.image.get().embedding(of: Data(contentsOf: URL(filePath: subject)))
    case "brand": try Towers.text.get().embedding(ofBrand: subject)
    default: try Towers.text.get().embedding(of: subject)
    }
  try FileHandle.standardOutput.write(contentsOf: embedding.bytes.base64EncodedData() + Data("\n".utf8))
}
