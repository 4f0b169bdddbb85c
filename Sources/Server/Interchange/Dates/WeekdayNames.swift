/// The days of the week, by which a date proves the way round that it is written.
enum WeekdayNames {
  /// 0 for Sunday. Nil if the word names no day, or several.
  static func weekday(named word: String) -> Int? { weekdays[word] ?? nil }

  private static let names = [
    "sunday sonntag so dimanche domingo domenica zondag zo воскресенье вс 周日 星期日 일요일 日",
    "monday montag mo lundi lunes segunda lunedì maandag понедельник пн 周一 星期一 월요일 月",
    "tuesday dienstag di mardi martes terça martedì dinsdag вторник вт 周二 星期二 화요일 火",
    "wednesday mittwoch mi mercredi miércoles quarta mercoledì woensdag wo среда ср 周三 星期三 수요일 水",
    "thursday donnerstag do jeudi jueves quinta giovedì donderdag четверг чт 周四 星期四 목요일 木",
    "friday freitag fr vendredi viernes sexta venerdì vrijdag vr пятница пт 周五 星期五 금요일 金",
    "saturday samstag sa samedi sábado sabato zaterdag za суббота сб 周六 星期六 토요일 土",
  ]

  /// Nil for a beginning that two days share.
  private static let weekdays: [String: Int?] = {
    var weekdays: [String: Int?] = [:]
    for (weekday, names) in names.enumerated() {
      for name in names.split(separator: " ") {
        for length in min(3, name.count)...name.count {
          let word = String(name.prefix(length))
          weekdays.updateValue(
            weekdays[word, default: weekday] == weekday ? weekday : nil, forKey: word)
        }
      }
    }
    return weekdays
  }()
}
