/// The notes of an import's report. All warnings of one kind make one sentence.
struct ImportNotes {
  var ambiguousDates: ImportReport.AmbiguousDates?
  private var remarks: [String] = []
  private var warnings: [ImportWarning: (count: Int, example: String?)] = [:]

  mutating func remark(_ sentence: String) { remarks.append(sentence) }

  mutating func count(_ warning: ImportWarning, times: Int = 1, example: String? = nil) {
    guard times > 0 else { return }
    warnings[warning, default: (0, example?.quoted)].count += times
  }

  var sentences: [String] {
    remarks
      + ImportWarning.allCases.compactMap { warning in
        warnings[warning].map { count, example in
          let sentence = warning.sentence(count: count)
          return example.map { "\(sentence) \(count == 1 ? "It" : "The first") is \($0)." }
            ?? sentence
        }
      }
  }
}
