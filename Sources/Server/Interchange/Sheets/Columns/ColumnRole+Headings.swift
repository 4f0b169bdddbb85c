extension ColumnRole {
  typealias Match = (role: ColumnRole, rank: Int, isEnglish: Bool)

  /// The role of a heading that an export reserves for it.
  static func named(_ heading: String) -> Match? { match(heading, heading.keyword, in: reserved) }

  /// The role that a heading suggests, and its rank: of two columns with one role, the lower rank
  /// has it.
  static func suggested(by heading: String, keyword: String? = nil) -> Match? {
    match(heading, keyword ?? heading.keyword, in: known)
  }

  /// The heading in Liftboard's own export.
  var heading: String { Self.firstHeadings[rawValue] }

  private static let firstHeadings = allCases.map { String($0.headings.prefix { $0 != "," }) }
  private static let reserved = index(\.headings)
  private static let known = reserved.merging(index(\.furtherHeadings, from: 100)) { first, _ in
    first
  }

  private static func match(_ heading: String, _ keyword: String, in index: [String: Match])
    -> Match?
  {
    if let match = index[keyword] { return match }
    // A remark may follow, as in “Due (dd/mm/yyyy)”.
    guard let opening = heading.utf8.prefix(64).firstIndex(of: UInt8(ascii: "(")) else {
      return nil
    }
    return index[String(heading[..<opening]).keyword].map {
      ($0.role, $0.rank + 1000, $0.isEnglish)
    }
  }

  /// In each list of headings, a semicolon ends the English ones.
  private static func index(_ headings: (ColumnRole) -> String, from firstRank: Int = 0) -> [String:
    Match]
  {
    var index: [String: Match] = [:]
    for role in allCases {
      let groups = headings(role).split(separator: ";").map { $0.split(separator: ",") }
      for (rank, heading) in groups.joined().enumerated()
      where index[String(heading).keyword] == nil {
        index[String(heading).keyword] = (role, firstRank + rank, rank < groups[0].count)
      }
    }
    return index
  }

  /// The most reliable first. An export renames a custom field that has one of these, so adding one
  /// would change what scripts read. New ones go in ``furtherHeadings``.
  private var headings: String {
    switch self {
    case .title:
      """
      Title, Card name, Card title, Task name, Task title, Task, Card, Item name, Action item, \
      Item, Name, Summary, Subject, To do, Action, Activity, What, Tasks, Cards, Items, Story, \
      Issue, Ticket, Feature, Deliverable, Topic, Content; \
      Titel, Aufgabe, Zusammenfassung, Titre, Tâche, Résumé, Nom, Título, Titulo, Tarea, Resumen, \
      Nombre, Tarefa, Resumo, Titolo, Attività, Nome, Taak, Naam, Tytuł, Zadanie, \
      Название, Задача, 标题, 任务, タイトル, タスク, 件名, 제목
      """
    case .list:
      """
      List, List name, Column, Section/Column, Section, Bucket name, Bucket, Status, Stage, State, \
      Lane, Phase; Liste, Spalte, Colonne, Statut, État, Lista, Columna, Estado, Stato, Lijst, \
      Список, Статус, 列表, 状态, リスト, ステータス, 상태
      """
    case .description:
      """
      Description, Card description, Task description, Desc, Details, Notes, Note, Body, Comments, \
      Comment; Beschreibung, Notizen, Descripción, Notas, Descrição, Descrizione, Beschrijving, \
      Omschrijving, Opis, Описание, 描述, 説明, 설명
      """
    case .due:
      """
      Due, Due date, Due on, Due by, Due at, Date due, Deadline, Target date, End date, When, \
      Date; Fällig, Fällig am, Fälligkeit, Fälligkeitsdatum, Frist, Termin, Échéance, \
      Date d'échéance, Date limite, Vencimiento, Fecha de vencimiento, Fecha límite, Prazo, \
      Scadenza, Datum, Fecha, Срок, 截止日期, 期限, 期日, 마감일
      """
    case .done:
      """
      Done, Due complete, Completed, Complete, Finished, Is done, Completed at, Completed date; \
      Erledigt, Terminé, Fait, Hecho, Completado, Concluído, Fatto, Klaar, Готово, 完成, 完了
      """
    case .labels:
      """
      Labels, Label, Tags, Tag; Stichwörter, Étiquettes, Etiquetas, Etichette, Метки, 标签, ラベル
      """
    case .assignees:
      """
      Assignees, Assignee, Members, Assigned to, Assigned, Owner, Owners, Responsible, Who, \
      Person, People, Member; Bearbeiter, Zugewiesene Person, Zuständig, Verantwortlich, \
      Responsable, Persona asignada, Responsável, Assegnatario, Исполнитель, 负责人, 担当者, 담당자
      """
    case .url: "Link, URL, Card URL"
    case .archived: "Archived, Is archived; Archiviert"
    case .listArchived: "List archived"
    case .listID: "List ID"
    case .cardID: "Card ID"
    case .parent: "Parent ID, Parent, Parent key, Parent task, Parent card, Subtask of"
    case .boardTitle: "Board name, Project name"
    default: ""
    }
  }

  private var furtherHeadings: String {
    switch self {
    case .title:
      """
      Issue title, Issue name, Work item, Story title, Task summary, Headline, To do item; \
      Aufgabenname, Betreff, Thema, Nom de la tâche, Nom de tâche, Sujet, Intitulé, Nombre de tarea, \
      Nombre de la tarea, Asunto, Actividad, Nome da tarefa, Assunto, Atividade, Riepilogo, Oggetto, \
      Samenvatting, Onderwerp, Podsumowanie, Nazwa, Temat, Úkol, Název, Souhrn, Uppgift, Rubrik, \
      Sammanfattning, Oppgave, Opgave, Tehtävä, Otsikko, Feladat, Görev, Başlık, Özet, Τίτλος, \
      Εργασία, Заголовок, Тема, Сводка, Название задачи, Краткое описание, Наименование, Завдання, Назва, \
      משימה, כותרת, المهمة, العنوان, 任务名称, 名称, 概要, 摘要, 主题, 標題, 任務, 名稱, タスク名, 題名, 要約, \
      名前, 작업, 이름, 요약, 할 일, Tugas, Judul, Công việc
      """
    case .list:
      """
      Column name, Current state, Current status, Task status, Issue status, Board column, \
      Kanban column, Stack, Section name, Workflow state, Pipeline; Zustand, Abschnitt, Étape, \
      Estatus, Etapa, Situação, Coluna, Colonna, Kolom, Stan, Kolumna, Stav, Tila, Állapot, Durum, \
      Κατάσταση, Состояние, Колонка, Этап, Стан, סטטוס, الحالة, 狀態, 状態, 状況, 进度, Trạng thái
      """
    case .description:
      """
      Task content, Task notes, Issue description, Remarks; Bemerkung, Notiz, Remarques, Détails, \
      Observaciones, Observações, Popis, Beskrivning, Beskrivelse, Kuvaus, Leírás, Açıklama, \
      Περιγραφή, Опис, Примечание, תיאור, الوصف, 备注, 說明, 詳細, メモ, 備考
      """
    case .due:
      """
      Finish, Finish date, Due time, Due day, End, Target, Target end, Deadline date, Timeline end, \
      Timeline, Dates, Date range, Delivery date; Ende, Enddatum, Fin, Date de fin, Fecha de entrega, \
      Fecha de fin, Data de entrega, Data limite, Data de vencimento, Data para ficar pronto, \
      Término, Data di scadenza, Vervaldatum, Einddatum, Termin wykonania, Termín, Förfallodatum, \
      Forfallsdato, Forfaldsdato, Määräaika, Határidő, Bitiş tarihi, Son tarih, Προθεσμία, \
      Срок исполнения, Срок выполнения, Дедлайн, Термін, Дата, תאריך יעד, تاريخ الاستحقاق, 到期日, \
      截止时间, 締切, 締め切り, 期限日, 終了日, 기한, 日期, 日付, Data
      """
    case .done:
      """
      Completed time, Completed on, Completion date, Date completed, Date done, Is completed, \
      Accepted at, Closed at, Date closed, Is closed, Resolved, Checked; Abgeschlossen, Fertig, \
      Terminée, Completada, Terminado, Concluída, Feito, Completato, Voltooid, Hotovo, Zrobione, \
      Выполнено, Завершена, Дата завершения, 已完成, 完了日, 완료
      """
    case .labels:
      """
      Label names, Tag names, Keywords; Schlagwörter, Stichworte, Mots-clés, Rótulos, Etykiety, \
      Štítky, Etiketter, Etiketler, Теги, Мітки, 標籤, タグ, 태그, 레이블
      """
    case .assignees:
      """
      Assignee name, Assigned users, Assigned user, Assignee names, Owned by, Assign, Assign to, \
      Resource names, Task owner, Responsible person, Assignee username, Assignee email, \
      Assigned to full name; \
      Zugewiesen an, Verantwortlicher, Assigné à, Assigné, Attribué à, Personne assignée, Asignado a, \
      Asignado, Responsables, Atribuído a, Responsáveis, Assegnato a, Responsabile, Toegewezen aan, \
      Uitvoerder, Osoba przypisana, Řešitel, Ansvarig, Ansvarlig, Felelős, Sorumlu, Atanan kişi, \
      Ответственный, Исполнители, Виконавець, אחראי, المسؤول, 经办人, 执行人, 負責人, 担当
      """
    case .url: "Task URL, Issue URL, Task link, Web link; Lien, Enlace, Ссылка"
    case .archived: "Archived at, Archived on, Archive; Archivé, Archivado, Arquivado, В архиве"
    case .parent:
      """
      Parent issue, Parent item, Parent task ID, Parent task name, Parent name, Parent title; \
      Übergeordnete Aufgabe, Tâche parente, Tarea principal, Tarefa principal, Родительская задача, \
      父任务, 親タスク, 親課題, 상위 항목
      """
    case .boardTitle:
      "Board title; Nombre del proyecto, Nome do projeto, Nom du projet, Projektname, Nome progetto"
    case .level: "Outline level, Indent level; Gliederungsebene"
    case .allDay: "Is all day, All day, All day event; Ganztägig"
    default: ""
    }
  }
}
