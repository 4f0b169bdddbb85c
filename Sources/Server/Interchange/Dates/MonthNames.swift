/// The months in English, German, French, Spanish, Portuguese, Italian, Dutch, Polish, Russian and
/// Chinese.
enum MonthNames {
  /// The month that `word` is the name of, or the first three letters or more of.
  static func month(named word: String) -> Int? { months[word] ?? nil }

  private static let names = [
    "january januar jänner janvier enero janeiro gennaio januari stycznia января январь 一月",
    "february februar février fevrier febrero fevereiro febbraio februari lutego февраля февраль 二月",
    "march märz maerz mrz mars marzo março maart mrt marca марта 三月",
    "april avril abril aprile kwietnia апреля апрель 四月",
    "may mai mayo maio maggio mei maja мая май 五月",
    "june juni juin junio junho giugno czerwca июня июнь 六月",
    "july juli juillet julio julho luglio lipca июля июль 七月",
    "august août aout agosto augustus sierpnia августа 八月",
    "september septembre septiembre setembro settembre września сентября сентябрь 九月",
    "october oktober octobre octubre outubro ottobre października октября октябрь 十月",
    "november novembre noviembre novembro listopada ноября ноябрь 十一月",
    "december dezember décembre decembre diciembre dezembro dicembre grudnia декабря декабрь 十二月",
  ]

  /// Nil for a beginning that two months share.
  private static let months = [String: Int?](
    zip(names, 1...).flatMap { names, month in
      names.split(separator: " ").flatMap { name in
        (min(3, name.count)...name.count).map { (String(name.prefix($0)), month) }
      }
    }
  ) { $0 == $1 ? $0 : nil }
}
