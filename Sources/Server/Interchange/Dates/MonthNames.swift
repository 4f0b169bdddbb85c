/// The months in English, German, French, Spanish, Portuguese, Italian and Dutch.
enum MonthNames {
  /// The month that `word` is the name of, or the first three letters or more of.
  static func month(named word: String) -> Int? { months[word] ?? nil }

  private static let names = [
    "january januar jänner janvier enero janeiro gennaio januari",
    "february februar février fevrier febrero fevereiro febbraio februari",
    "march märz maerz mrz mars marzo março maart mrt",
    "april avril abril aprile",
    "may mai mayo maio maggio mei",
    "june juni juin junio junho giugno",
    "july juli juillet julio julho luglio",
    "august août aout agosto augustus",
    "september septembre septiembre setembro settembre",
    "october oktober octobre octubre outubro ottobre",
    "november novembre noviembre novembro",
    "december dezember décembre decembre diciembre dezembro dicembre",
  ]

  /// Nil for a beginning that two months share.
  private static let months = [String: Int?](
    zip(names, 1...).flatMap { names, month in
      names.split(separator: " ").flatMap { name in
        (3...name.count).map { (String(name.prefix($0)), month) }
      }
    }
  ) { $0 == $1 ? $0 : nil }
}
