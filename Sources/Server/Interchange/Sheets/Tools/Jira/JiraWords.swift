/// Jira's own words. A translated heading is here only if it was seen in an export, or in a program
/// that reads one. ``JiraColumns`` finds the columns in other languages without them.
enum JiraWords {
  static let summary: Keywords = "Summary, Zusammenfassung, Resumen, Resumo, Résumé, 要約, 요약"
  static let key: Keywords = """
    Issue key, Work item key, Vorgangsschlüssel, Clave de incidencia, Chave da item, Chave do item, \
    Clé de ticket, Ключ проблемы, 課題キー, 이슈 키
    """
  static let id: Keywords = """
    Issue id, Vorgangs-ID, ID de la incidencia, ID da item, ID do item, ID de ticket, 課題ID, 이슈 ID
    """
  static let type: Keywords = """
    Issue Type, Work type, Vorgangstyp, Tipo de Incidencia, Tipo de item, Type de ticket, 課題タイプ, \
    이슈 유형
    """
  static let parent: Keywords = """
    Übergeordnet, Übergeordnetes Element, Principal, Clave principal, Chave pai, Clé parent, 상위 키
    """
  static let resolution: Keywords = "Resolution, Lösung, Resolución, Resolução, Résolution, 해결"
  static let category: Keywords = """
    Status Category, Statuskategorie, Categoría de estado, Categoria do status, Catégorie d'état, \
    상태 범주
    """
  static let customField: Keywords = """
    Custom field, Benutzerdefiniertes Feld, Benutzerdefinierte Felder, Campo personalizado, \
    Champs personnalisés, 사용자정의 필드
    """
  /// Custom fields of Jira's own, which mostly keep these names in a translated export.
  static let internalFields: Keywords = """
    Rank, Development, Issue color, Epic Color, [CHART] Date of First Response, [CHART] Time in Status
    """
  /// They are never translated.
  static let projectTypes: Keywords = "software, business, service_desk, product_discovery"

  // MARK: Values, in model-made translations

  static let unresolved: Keywords = """
    Unresolved, Nicht erledigt, Sin resolver, Não resolvido, Não resolvida, Non résolu, Non résolue, \
    Non risolto, Onopgelost, Nierozwiązane, Не решено, Нет решения, 未解決, 未解决, 미해결
    """
  static let subtaskBeginnings: Keywords = "sub, sous, unter, sotto, podzad, подзадач, サブ, 子任, 하위"
  static let epics: Keywords =
    "Epic, Épica, Épico, Épique, Epos, Epik, Эпик, エピック, 长篇故事, 史诗, 에픽, Initiative, Feature"
  static let standardTypes: Keywords = "Story, Task, Bug, Improvement, New Feature"
}
