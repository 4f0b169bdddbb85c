/// How far the download of a board, a file or an export has come.
public struct DownloadProgress: Equatable, Sendable {
  /// The bytes so far, as they came over the network. They may be compressed.
  public let received: Int
  /// How many there will be, if the server has said.
  public let total: Int?
  /// Whether this is the download's last report. It may have failed.
  public let hasEnded: Bool
}
