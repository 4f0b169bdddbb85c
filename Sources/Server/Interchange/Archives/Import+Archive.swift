import LiftboardCore
import LiftboardRecords

extension Import {
  /// Reads a tree of an archive. Its cards name their files and count their comments, which come
  /// later.
  package init(archivedTree bytes: [UInt8], of manifest: ArchiveManifest) throws(ImportError) {
    let builder = BoardBuilder(now: Instant(unixSeconds: 0))
    let root = try JSONView(checking: bytes).record
    guard root["items"].isObject else { throw .damagedArchive }
    try BackupImporter(root, builder: builder, archive: manifest).read()
    self = builder.finish(as: ArchiveManifest.format, fallbackTitle: "")
  }

  /// The report of an archive, once its comments and files have come.
  package func report(comments: Int, files: Int) -> ImportReport {
    var report = report
    (report.counts.comments, report.counts.files) = (comments, files)
    return report
  }
}
