/// The card field that a column maps to. A column with no role becomes a custom field.
enum ColumnRole: CaseIterable {
  case title, list, description, due, done, labels, assignees, url, archived
  case listArchived, listID, cardID, parent, boardTitle

  /// The role of a heading, and its rank: of two columns with one role, the lower rank has it.
  static func named(_ heading: String) -> (role: ColumnRole, rank: Int)? {
    if let match = byKeyword[heading.keyword] { return match }
    // A remark may follow, as in “Due (dd/mm/yyyy)”.
    let bare = String(heading.unicodeScalars.prefix { $0 != "(" })
    return byKeyword[bare.keyword].map { ($0.role, $0.rank + byKeyword.count) }
  }

  /// The heading in Liftboard's own export.
  var heading: String { String(headings.prefix { $0 != "," }) }

  /// Whether the same heading may come several times, as in Jira's export.
  var isRepeatable: Bool { self == .labels || self == .assignees }

  private static let byKeyword = Dictionary(
    allCases.flatMap { role in
      role.headings.split(separator: ",").enumerated().map { rank, heading in
        (String(heading).keyword, (role: role, rank: rank))
      }
    }
  ) { first, _ in first }

  /// The most reliable first.
  private var headings: String {
    switch self {
    case .title:
      """
      Title, Card name, Card title, Task name, Task title, Task, Card, Item name, Action item, \
      Item, Name, Summary, Subject, To do, Action, Activity, What, Tasks, Cards, Items, Story, \
      Issue, Ticket, Feature, Deliverable, Topic, Content, \
      Titel, Aufgabe, Zusammenfassung, Titre, Tâche, Résumé, Nom, Título, Titulo, Tarea, Resumen, \
      Nombre, Tarefa, Resumo, Titolo, Attività, Nome, Taak, Naam, Tytuł, Zadanie, \
      Название, Задача, 标题, 任务, タイトル, タスク, 件名, 제목
      """
    case .list:
      """
      List, List name, Column, Section/Column, Section, Bucket name, Bucket, Status, Stage, State, \
      Lane, Phase, Liste, Spalte, Colonne, Statut, État, Lista, Columna, Estado, Stato, Lijst, \
      Список, Статус, 列表, 状态, リスト, ステータス, 상태
      """
    case .description:
      """
      Description, Card description, Task description, Desc, Details, Notes, Note, Body, Comments, \
      Comment, Beschreibung, Notizen, Descripción, Notas, Descrição, Descrizione, Beschrijving, \
      Omschrijving, Opis, Описание, 描述, 説明, 설명
      """
    case .due:
      """
      Due, Due date, Due on, Due by, Due at, Date due, Deadline, Target date, End date, When, \
      Date, Fällig, Fällig am, Fälligkeit, Fälligkeitsdatum, Frist, Termin, Échéance, \
      Date d'échéance, Date limite, Vencimiento, Fecha de vencimiento, Fecha límite, Prazo, \
      Scadenza, Datum, Fecha, Срок, 截止日期, 期限, 期日, 마감일
      """
    case .done:
      """
      Done, Due complete, Completed, Complete, Finished, Is done, Completed at, Completed date, \
      Erledigt, Terminé, Fait, Hecho, Completado, Concluído, Fatto, Klaar, Готово, 完成, 完了
      """
    case .labels:
      """
      Labels, Label, Tags, Tag, Stichwörter, Étiquettes, Etiquetas, Etichette, Метки, 标签, ラベル
      """
    case .assignees:
      """
      Assignees, Assignee, Members, Assigned to, Assigned, Owner, Owners, Responsible, Who, \
      Person, People, Member, Bearbeiter, Zugewiesene Person, Zuständig, Verantwortlich, \
      Responsable, Persona asignada, Responsável, Assegnatario, Исполнитель, 负责人, 担当者, 담당자
      """
    case .url: "Link, URL, Card URL"
    case .archived: "Archived, Is archived, Archiviert"
    case .listArchived: "List archived"
    case .listID: "List ID"
    case .cardID: "Card ID"
    case .parent: "Parent ID, Parent, Parent key, Parent task, Parent card, Subtask of"
    case .boardTitle: "Board name, Project name"
    }
  }
}
