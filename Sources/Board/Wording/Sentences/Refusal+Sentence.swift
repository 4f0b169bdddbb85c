import LiftboardCore
import LiftboardJSON

extension RefusalSentence {
  var template: Template { Self.templates[self] ?? makeTemplate() }

  private static let templates = Dictionary(
    uniqueKeysWithValues: allCases.map { ($0, $0.makeTemplate()) })

  private func makeTemplate() -> Template { Template(key: "refusal.\(self)", english: rawValue) }
}

extension Refusal {
  package init(
    _ reason: Reason, saying sentence: RefusalSentence, _ args: JSONObject = [:],
    by: Author? = nil
  ) {
    let template = sentence.template
    self.init(reason, template.filled(with: args), key: template.key, args: args, by: by)
  }

  package static let readOnly = Refusal(.readOnly, saying: .readOnly)

  /// The same refusal, with a sentence that quotes no title.
  package func withoutTitles() -> Refusal {
    // The quotation mark also finds the titles in a refusal that was stored without a key.
    guard message.unicodeScalars.contains("“") else { return self }
    var refusal = Refusal(reason, saying: .aboutDeletedItem, by: by)
    refusal.item = item
    refusal.copyID = copyID
    return refusal
  }
}
