/// Where in a workflow a list belongs, by its name.
enum WorkStage: Int, CaseIterable, Comparable {
  case backlog, toDo, doing, waiting, review, done, dropped

  init?(_ name: String) { self.init(keyword: name.keyword) }

  init?(keyword: String) {
    guard let stage = Self.byKeyword[keyword] else { return nil }
    self = stage
  }

  static func < (left: WorkStage, right: WorkStage) -> Bool { left.rawValue < right.rawValue }

  private static let byKeyword = Dictionary(
    allCases.flatMap { stage in stage.names.inOrder.map { ($0, stage) } }
  ) { first, _ in first }

  private var names: Keywords {
    switch self {
    case .backlog:
      """
      Backlog, Icebox, Ideas, Inbox, Triage, Later, Someday, Unscheduled, Submitted, Ideen, Idées, \
      Später, Plus tard, Бэклог, Идеи, バックログ
      """
    case .toDo:
      """
      To do, Open, New, Next, Up next, Ready, Not started, Unstarted, Planned, Reopened, \
      Selected for development, Zu erledigen, Zu tun, Offen, Neu, Geplant, À faire, A faire, Ouvert, \
      Nouveau, Por hacer, Tareas por hacer, Pendiente, Pendientes, Abierta, Abierto, A fazer, \
      Para fazer, Pendente, Tarefas pendentes, Itens pendentes, Aberto, Da fare, Da completare, \
      Te doen, Do zrobienia, Att göra, Yapılacak, Yapılacaklar, К выполнению, Сделать, Открыта, \
      Новая, Нужно сделать, 待办, 未开始, 待辦, 未着手, 未対応, やること, 할 일, 해야 할 일, \
      Teendő, K vyřízení, Udělat, Tehtävät, Tehtävänä, Skal gøres, Å gjøre, De făcut, Зробити, \
      Προς εκτέλεση, לביצוע, Belum dikerjakan, Cần làm
      """
    case .doing:
      """
      Doing, In progress, Started, Active, WIP, Work in progress, Working on it, Ongoing, Underway, \
      In development, In process, In Arbeit, In Bearbeitung, Wird ausgeführt, Begonnen, En cours, En curso, \
      En progreso, En proceso, Haciendo, Em andamento, Em progresso, Fazendo, In corso, Bezig, \
      In uitvoering, W toku, W trakcie, Pågår, Yapılıyor, Devam ediyor, В работе, В процессе, \
      进行中, 处理中, 正在进行, 進行中, 対応中, 作業中, 진행 중, Folyamatban, Probíhá, Kesken, Käynnissä, \
      I gang, Pågående, În lucru, В роботі, Σε εξέλιξη, בתהליך, قيد التنفيذ, Sedang dikerjakan, Đang làm
      """
    case .waiting:
      """
      Waiting, Blocked, On hold, Stuck, Paused, Wartet, Blockiert, En attente, Bloqué, En espera, \
      Bloqueado, Aguardando, Ожидание, 保留
      """
    case .review:
      """
      Review, In review, Code review, Testing, In testing, Test, QA, In QA, Ready for QA, \
      Ready for review, Delivered, Prüfung, En revue, En revisión, En pruebas, Em revisão, \
      Em análise, Em teste, На проверке, Тестирование, 测试, レビュー
      """
    case .done:
      """
      Done, Finished, Complete, Completed, Closed, Resolved, Fixed, Accepted, Shipped, Released, \
      Erledigt, Fertig, Geschlossen, Abgeschlossen, Terminé, Terminée, Terminé(e), Fait, Fini, Fermé, \
      Fermée, Résolu, Hecho, Listo, Finalizada, Finalizado, Terminado, Completado, Cerrada, Cerrado, \
      Resuelta, Feito, Pronto, Concluído, Concluída, Itens concluídos, Fechado, Resolvido, Fatto, \
      Completato, Completata, Klaar, Gereed, Zrobione, Gotowe, Klart, Bitti, Tamamlandı, Готово, \
      Сделано, Выполнено, Закрыта, 完成, 已完成, 完了, 완료, Kész, Hotovo, Valmis, Færdig, Ferdig, \
      Klar, Gata, Finalizat, Зроблено, Ολοκληρώθηκε, בוצע, مكتمل, Selesai, Hoàn thành
      """
    case .dropped:
      """
      Canceled, Cancelled, Won't do, Won't fix, Rejected, Duplicate, Abgebrochen, Annulé, Cancelado, \
      Cancelada, Отменено
      """
    }
  }
}
