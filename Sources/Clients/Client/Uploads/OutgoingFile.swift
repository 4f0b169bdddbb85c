import LiftboardCore

/// A file to be uploaded once.
public struct OutgoingFile: Sendable {
  /// The id of its placeholder, and of its card if it lands in a list.
  public package(set) var id = ItemID.random()
  public var name: String
  public var mediaType: MediaType
  /// Whether an image replaces the cover of the card that it lands in.
  public var isCover = false

  /// Where it was opened, if it is on disk.
  package private(set) var path: String?

  let body: RequestBody

  public init(name: String, mediaType: MediaType? = nil, bytes: [UInt8]) {
    self.init(name: name, mediaType: mediaType, body: RequestBody(bytes))
  }

  /// Opens a file on disk, which is read only as it is sent.
  public init(path: String) throws(ClientError) {
    let name = path.utf8.split(separator: UInt8(ascii: "/")).last ?? path.utf8[...]
    self.init(
      name: String(decoding: name, as: UTF8.self), mediaType: nil,
      body: try RequestBody(contentsOf: path))
    self.path = path
  }

  private init(name: String, mediaType: MediaType?, body: RequestBody) {
    self.name = name
    self.mediaType = mediaType ?? MediaType(ofFileNamed: name)
    self.body = body
  }

  public var size: Int { body.size }

  /// The promise that makes its placeholder.
  public var dropItem: DropItem {
    .promise(id, FilePromise(name: name, mediaType: mediaType, size: size, isCover: isCover))
  }
}
