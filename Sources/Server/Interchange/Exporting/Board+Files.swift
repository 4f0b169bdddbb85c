import LiftboardCore

extension Board {
  /// The files of all cards, by id. One that copies of a card share is there once.
  package var attachedFiles: [AttachedFile] {
    var files: [String: AttachedFile] = [:]
    for id in ids {
      for file in self[id]?.files ?? [] { files[file.id] = file }
    }
    return files.values.sorted { $0.id < $1.id }
  }
}

extension [AttachedFile] {
  /// As many as fit in `budget` bytes, the smallest first.
  func smallest(fitting budget: Int) -> [AttachedFile] {
    var left = budget
    return Array(
      sorted { ($0.size, $0.id) < ($1.size, $1.id) }.prefix { file in
        left -= file.size
        return left >= 0
      })
  }
}
