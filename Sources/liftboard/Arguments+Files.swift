import LiftboardArguments
import LiftboardOutgoing
import LiftboardStorage
import LiftboardSystem

extension Option {
  static let files = Option(
    setting: "files", "PLACE",
    help: "Where attached files are kept: a folder, or s3://BUCKET/PREFIX. Default: with the data.")
  static let caFile = Option(
    setting: "ca-file", "FILE", help: "A private CA for sign-on, mail, webhooks and S3, as PEM.")
}

extension Arguments {
  /// `--files`, or nil if they are in the data folder.
  var files: FileLocation? {
    get throws(Failure) {
      guard var place = self["files"], !place.isEmpty else { return nil }
      if place.hasPrefix("s3://") {
        do {
          return .s3(try S3Bucket(place, caFile: self["ca-file"], variable: Self.variable(named:)))
        } catch {
          throw Failure(.wrongUsage, "\(error).")
        }
      }
      guard URLParts(place) == nil else {
        throw Failure(.wrongUsage, "--files must be a folder, or like s3://BUCKET/PREFIX.")
      }
      while place.count > 1, place.hasSuffix("/") { place.removeLast() }
      return .folder(place)
    }
  }
}
