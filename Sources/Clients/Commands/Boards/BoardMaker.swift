import LiftboardClient

/// Whoever makes and lists a server's boards: its admin, or an account.
protocol BoardMaker: Sendable {
  func boards() async throws(ClientError) -> [BoardListing]
  func makeBoard(titled title: String, from template: BoardTemplate?) async throws(ClientError)
    -> BoardListing
  func importBoard(from file: OutgoingFile, dates: DateOrder?, progress: (@Sendable (Int) -> Void)?)
    async throws(ClientError) -> (board: BoardListing, report: ImportSummary)
}

extension AdminAPI: BoardMaker {}
extension AccountAPI: BoardMaker {}
