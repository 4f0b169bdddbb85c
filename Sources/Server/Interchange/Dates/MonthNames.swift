/// The months in English, German, French, Spanish, Portuguese, Italian, Dutch, Polish, Russian,
/// Chinese, Turkish, Czech, Hungarian, Romanian, Norwegian and Finnish.
enum MonthNames {
  /// The month that `word` is the name of, or the first three letters or more of.
  static func month(named word: String) -> Int? {
    months[word] ?? finnish[word]
  }

  /// These are not shortened further: “mar” would be November.
  private static let finnish = Dictionary(
    uniqueKeysWithValues: zip(
      "tammi helmi maalis huhti touko kesä heinä elo syys loka marras joulu".split(separator: " "),
      1...
    ).flatMap { stem, month in ["", "k", "kuuta"].map { ("\(stem)\($0)", month) } })

  private static let names = [
    "january januar jänner janvier enero janeiro gennaio januari stycznia января январь 一月 ocak leden ianuarie",
    "february februar février fevrier febrero fevereiro febbraio februari lutego февраля февраль 二月 şubat únor",
    "march märz maerz mrz mars marzo março maart mrt marca марта 三月 březen március",
    "april avril abril aprile kwietnia апреля апрель 四月 nisan duben április",
    "may mai mayo maio maggio mei maja мая май 五月 mayıs květen május",
    "june juni juin junio junho giugno czerwca июня июнь 六月 haziran čvn iunie június",
    "july juli juillet julio julho luglio lipca июля июль 七月 temmuz čvc iulie július",
    "august août aout agosto augustus sierpnia августа 八月 ağustos srpen",
    "september septembre septiembre setembro settembre września сентября сентябрь 九月 eylül září szeptember",
    "october oktober octobre octubre outubro ottobre października октября октябрь 十月 ekim říjen",
    "november novembre noviembre novembro listopada ноября ноябрь 十一月 kasım noiembrie",
    "december dezember décembre decembre diciembre dezembro dicembre grudnia декабря декабрь 十二月 aralık prosinec desember",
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
