import LiftboardClient
import LiftboardJSON

/// Whoever makes and lists a server's boards: its admin, or an account.
protocol BoardMaker: Sendable {
  func boards() async throws(ClientError) -> [BoardListing]
  func makeBoard(titled title: String, from template: BoardTemplate?) async throws(ClientError)
    -> BoardListing
  func importBoard(
    from file: OutgoingFile, options: ImportOptions, progress: (@Sendable (Int) -> Void)?
  )
    async throws(ClientError) -> (board: BoardListing, report: ImportSummary)
  func previewImport(
    of file: OutgoingFile, options: ImportOptions, progress: (@Sendable (Int) -> Void)?
  )
    async throws(ClientError) -> JSON
}

extension AdminAPI: BoardMaker {}
extension AccountAPI: BoardMaker {}
