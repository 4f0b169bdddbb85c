/// What an import has to own up to. Losses of one kind make one sentence, however many they are.
struct Notes {
  var ambiguousDates: ImportReport.AmbiguousDates?
  private var remarks: [String] = []
  private var losses: [Loss: (count: Int, example: String?)] = [:]

  mutating func remark(_ sentence: String) { remarks.append(sentence) }

  mutating func count(_ loss: Loss, times: Int = 1, example: String? = nil) {
    guard times > 0 else { return }
    losses[loss, default: (0, example?.quoted)].count += times
  }

  var sentences: [String] {
    remarks
      + Loss.allCases.compactMap { loss in
        losses[loss].map { count, example in
          let sentence = loss.sentence(count: count)
          return example.map { "\(sentence) \(count == 1 ? "It" : "The first") is \($0)." }
            ?? sentence
        }
      }
  }
}
