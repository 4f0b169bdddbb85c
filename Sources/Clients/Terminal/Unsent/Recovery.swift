import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardQuery

/// Carries on with the work that earlier terminals left unsent.
struct Recovery: WorkspaceUser {
  /// The server forgets an op's id after `resultLifetime`, and would then apply it a second time.
  private static let longestWait = Int(Limits.resultLifetime.components.seconds) - 86_400

  let workspace: Workspace
  /// The name that others see.
  let name: String

  func start(with work: UnsentWork) {
    let oldest = LocalTime.now.unixSeconds - Self.longestWait
    let expired = work.ops.filter { $0.madeAt < oldest }
    ops.recovered = work.ops.filter { $0.madeAt >= oldest }
    workspace.uploads = work.uploads
    for draft in work.drafts + expired.compactMap(\.draft) {
      scene.questions.append(Question(reminder(of: draft), about: draft, on: scene.board))
    }
    if !expired.isEmpty {
      let count = expired.count.counting("change")
      scene.notice = Span("\(count) from over 30 days ago will not be sent.", .warning)
    }
    sendNext(uploading: work.uploads, sentCount: 0)
  }

  private func reminder(of draft: Draft) -> String {
    let item = draft.purpose.items.first.map { scene.board.name(of: $0) } ?? ""
    let what =
      switch draft.purpose {
      case .newCard: "card for \(item)"
      case .newList: "list"
      case .comment: "comment on \(item)"
      case .customField(let field, _): "\(field) of \(item)"
      case .due: "due date of \(item)"
      case .limit: "limit of \(item)"
      default: "\(draft.purpose.label(on: scene.board).lowercased()) of \(item)"
      }
    return "Unsent \(what): \(draft.text.lines.joined(separator: " ").fitted(to: 200))"
  }

  /// Sends the ops one at a time, to keep their order, and then the files that they promised.
  private func sendNext(uploading uploads: [UnsentWork.Upload], sentCount: Int) {
    guard let entry = ops.recovered.first else {
      if sentCount > 0, scene.notice == nil, scene.questions.isEmpty {
        scene.notice = Span(
          "Sent \(sentCount.counting("change")) that an earlier terminal left unsent.")
      }
      return UploadActions(workspace: workspace).resume(uploads)
    }
    workspace.inBackground { [client, name] in
      guard let answer = await Self.send(entry, by: client, as: name) else { return { _ in } }
      return { workspace in
        workspace.ops.report(answer, to: workspace.ops.recovered.removeFirst())
        Recovery(workspace: workspace, name: name)
          .sendNext(uploading: uploads, sentCount: sentCount + 1)
      }
    }
  }

  /// Tries until the server has decided the op. Nil if this terminal's link stops working first.
  private static func send(_ entry: UnsentWork.PendingOp, by client: BoardClient, as name: String)
    async -> Result<OpResult, ClientError>?
  {
    var backoff = Backoff()
    while (try? await client.waitUntilLive()) != nil {
      do {
        return .success(try await client.api.send(entry.op, ofClient: entry.client, as: name))
      } catch {
        if error.kind == .invalid || error.kind == .rejected { return .failure(error) }
      }
      guard (try? await Task.sleep(for: backoff.nextDelay())) != nil else { break }
    }
    return nil
  }
}
