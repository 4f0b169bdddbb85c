/// All that an undo needs of the event that it takes back.
package struct UndoTarget: Sendable {
  let seq: Int
  let reversal: [Reversal]

  package init(seq: Int, reversal: [Reversal]) {
    self.seq = seq
    self.reversal = reversal
  }
}
