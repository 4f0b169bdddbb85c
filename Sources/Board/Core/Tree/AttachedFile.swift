import LiftboardJSON

/// One entry of a card's `files`.
public struct AttachedFile: Equatable, Sendable {
  public let id: String
  public let name: String
  public let mediaType: MediaType
  public let size: Int
  public let hasThumbnail: Bool

  package init(id: String, name: String, mediaType: MediaType, size: Int, hasThumbnail: Bool) {
    self.id = id
    self.name = name
    self.mediaType = mediaType
    self.size = size
    self.hasThumbnail = hasThumbnail
  }
}

extension AttachedFile {
  init?(_ entry: JSON) {
    guard let id = entry["id"]?.string, let name = entry["name"]?.string,
      let mediaType = entry["mediaType"]?.string, let size = entry["size"]?.int
    else { return nil }
    self.init(
      id: id, name: name, mediaType: MediaType(rawValue: mediaType), size: size,
      hasThumbnail: entry["thumbnail"] == true)
  }

  package var entry: JSON {
    var entry: JSONObject = [
      "id": .string(id), "name": .string(name), "mediaType": .string(mediaType.rawValue),
      "size": .int(size),
    ]
    if hasThumbnail { entry["thumbnail"] = true }
    return .object(entry)
  }
}
