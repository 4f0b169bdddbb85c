import LiftboardCore
import LiftboardWording

extension Coordinator {
  /// Rule 10. Votes never conflict.
  func decide(_ vote: Vote) -> Decision {
    if let refusal = refusal(of: vote) { return .refusing(refusal.of(vote.on ?? vote.off)) }
    return Decision(
      changes: vote.changes(on: board), reversal: [.vote(vote.inverse)], tookAny: true)
  }

  private func refusal(of vote: Vote) -> Refusal? {
    guard board.parent(of: vote.person) == .people, vote.cards.allSatisfy(board.contains) else {
      return .gone
    }
    // Nothing proves who a guest is, so any guest can vote as any person who has no account.
    guard vote.person.account == author.account else { return .notOwnVotes }
    if let off = vote.off, board[off]?.votes(by: vote.person) == 0 { return noVote(on: off) }
    guard let on = vote.on, let card = board[on] else { return nil }
    guard card.kind == .card, !board.isArchived(on) else { return .misfit(.voteOnNonCard) }
    guard let budget = board[.board]?.fields["voteBudget"]?.int else { return .votingOff }
    let freed = vote.off.map { board.isArchived($0) ? 0 : 1 } ?? 0
    guard votes.spent(by: vote.person, on: board) - freed < budget else {
      return .noVotesLeft(limit: budget)
    }
    let voters = card.fields["votes"]?.object?.count ?? 0
    return voters < Limits.setMembers || card.votes(by: vote.person) > 0 ? nil : .tooManyVoters
  }
}
