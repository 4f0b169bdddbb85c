import LiftboardAccounts
import LiftboardOutgoing
import LiftboardRecords
import LiftboardRoom
import LiftboardStorage

/// Works through the stored queue of mail, one at a time and away from the loops. Of several
/// servers, only the one with the lease does.
struct Mailer: Sendable {
  /// With the waits doubling up to an hour, this is about a day.
  private static let mostAttempts = 32
  private static let noticesPerMail = 30
  /// If mail is set up late, what has long been waiting is no news.
  private static let freshSeconds = 3 * 86_400

  let services: Services
  let settings: ServerSettings.Mail

  /// Runs until it is cancelled.
  func run() async {
    repeat {
      guard let lease = await services.store.lease(on: "$mail") else { continue }
      do {
        let due = try await services.store.dueMail(
          at: Moment.now.unixSeconds, noticeDelay: settings.delaySeconds)
        for mail in due where !Task.isCancelled && lease.isValid { try await deliver(mail) }
      } catch {
        guard error.kind != .shuttingDown else { return }
        services.log.error("could not use the mail queue", ["cause": error])
        try? await Task.sleep(for: .seconds(error.kind == .diskFull ? 60 : 5))
      }
    } while (try? await Task.sleep(for: .seconds(1))) != nil
  }

  private func deliver(_ mail: QueuedMail) async throws(StorageError) {
    let (store, now) = (services.store, Moment.now.unixSeconds)
    let awaiting = try await store.noticesAwaiting(mail)
    guard let message = try await compose(mail, of: awaiting, at: now) else {
      return try await store.finish(mail, settling: awaiting)
    }
    do throws(OutgoingError) {
      try await settings.client.send(message)
    } catch {
      // These say that the address is no good (RFC 5321 §4.2.3). All else may pass, or be mended.
      let givesUp =
        [550, 551, 553].contains(error.status) || mail.attempts + 1 >= Self.mostAttempts
      services.log.error(
        givesUp ? "gave up on a mail" : "could not send a mail",
        ["account": mail.account, "cause": error])
      guard givesUp else {
        return try await store.postpone(mail, until: now + min(2 << min(mail.attempts, 20), 3600))
      }
    }
    try await store.finish(mail, settling: awaiting)
  }

  /// Nil if there is nothing to send any more.
  private func compose(_ mail: QueuedMail, of awaiting: Set<Int>, at now: Int)
    async throws(StorageError) -> MailMessage?
  {
    guard let account = services.store.access({ $0.accounts[mail.account] }), !account.isDisabled,
      let to = account.email.flatMap({ Mailbox(name: account.name, address: $0) })
    else { return nil }
    let composer = MailComposer(
      from: settings.from, to: to, account: account, baseURL: services.baseURL,
      links: services.accessControl.accountLinks)
    switch mail.kind {
    case .invitation: return composer.invitation(at: now)
    case .reset: return composer.reset(at: now)
    case .notices:
      let page = try await services.store.noticesToMail(
        for: account.id, since: now - Self.freshSeconds, limit: Self.noticesPerMail)
      let notices = page.entries.filter {
        awaiting.contains($0.id) && account.delivery(of: $0.kind) == .mail
      }
      return notices.isEmpty ? nil : composer.digest(of: notices.reversed(), hasMore: page.hasMore)
    }
  }
}
