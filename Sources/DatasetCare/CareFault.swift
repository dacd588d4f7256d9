import Basics

/// What can be wrong with what a `dataset` command was given.
enum CareFault: InputFault {
  case noBrandedSale
  case answersAsLabels(column: String)
  case emptyCorrection
  case splitExists(String)
  case noSuchFolder
  case noPhotos
  case unreadableFolder
  case columnChosenTwice(String)
  case noPhotoColumn(folder: String, example: String)

  var wording: Wording {
    switch self {
    case .noBrandedSale:
      Wording(
        "no sale of a single item names a brand, in a column or in its title",
        remedy: "Check that the rows are marked as sold, and add a brand column.")
    case .answersAsLabels(let column):
      Wording(
        "the file holds the pipeline's answers, as its column \(column.quoted) shows, and those are no labels",
        remedy: "Put what is true in columns such as corrected_brand, or export corrections from the report.")
    case .emptyCorrection:
      Wording(
        "the row corrects nothing",
        remedy: "Fill in a label, such as brand or correctedBrand, or remove the row.")
    case .splitExists(let name):
      Wording(
        "the dataset already has a split named \(name.quoted)",
        remedy: "Say how to deal out the new samples, as in --shares train=70,test=30.")
    case .noSuchFolder:
      Wording("there is no such folder", remedy: "Name the folder that holds the photos.")
    case .noPhotos:
      Wording(
        "the folder holds no JPEG, PNG, HEIC or WebP photos",
        remedy: "Name the folder that holds the photos, or export them in one of these formats.")
    case .unreadableFolder:
      Wording("the folder cannot be read", remedy: "Check its permissions.")
    case .columnChosenTwice(let name):
      Wording("--column gives \(name) twice", remedy: "Give it to one column of the sheet.")
    case .noPhotoColumn(let folder, let example):
      Wording(
        "no column names any photo in \(folder), such as \(example.quoted)",
        remedy: "Check that sheet and folder belong together, or pass --column HEADER=image.")
    }
  }
}
