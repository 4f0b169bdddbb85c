import CZip
import Glibc
import LiftboardCore

/// A ZIP file in memory, read by libzip.
final class ZipArchive {
  private let archive: OpaquePointer
  /// What may still be inflated. Reading an entry twice counts twice.
  private var allowance = Limits.importBytes

  /// Nil if the bytes are not a whole ZIP file.
  init?(_ bytes: [UInt8]) {
    guard bytes.starts(with: [0x50, 0x4B, 0x03, 0x04]), let copy = malloc(bytes.count) else {
      return nil
    }
    copy.copyMemory(from: bytes, byteCount: bytes.count)
    // The source frees the copy, and the archive frees the source.
    guard let source = zip_source_buffer_create(copy, zip_uint64_t(bytes.count), 1, nil) else {
      free(copy)
      return nil
    }
    guard let archive = zip_open_from_source(source, ZIP_RDONLY, nil) else {
      zip_source_free(source)
      return nil
    }
    self.archive = archive
  }

  deinit { zip_discard(archive) }

  /// What its XML and JSON say that they inflate to.
  var inflatedSize: Int {
    (0..<zip_uint64_t(max(zip_get_num_entries(archive, 0), 0))).reduce(0) { total, index in
      let name = zip_get_name(archive, index, 0).map { String(cString: $0) } ?? ""
      return name.hasSuffix(".xml") || name.hasSuffix(".json")
        ? total + size(ofEntry: index) : total
    }
  }

  func contains(_ name: String) -> Bool { index(of: name) != nil }

  /// Nil if there is no such entry.
  func contents(of name: String) throws(ImportError) -> [UInt8]? {
    var contents: [UInt8] = []
    return try read(name) { contents += $0 } ? contents : nil
  }

  /// Inflates an entry a piece at a time. False if there is no such entry.
  func read(_ name: String, into take: (ArraySlice<UInt8>) throws(ImportError) -> Void)
    throws(ImportError) -> Bool
  {
    guard let index = index(of: name) else { return false }
    var left = size(ofEntry: index)
    guard left <= allowance else { throw .inflatesTooFar }
    allowance -= left
    guard let file = zip_fopen_index(archive, index, 0) else { throw .damagedArchive }
    defer { zip_fclose(file) }

    var buffer = [UInt8](repeating: 0, count: min(left + 1, 64 << 10))
    while case let count = Int(zip_fread(file, &buffer, zip_uint64_t(buffer.count))), count != 0 {
      // An entry may be larger than it says.
      guard (1...max(left, 1)).contains(count), left > 0 else { throw .damagedArchive }
      left -= count
      try take(buffer[..<count])
    }
    return true
  }

  private func index(of name: String) -> zip_uint64_t? {
    zip_uint64_t(exactly: zip_name_locate(archive, name, 0))
  }

  private func size(ofEntry index: zip_uint64_t) -> Int {
    var facts = zip_stat_t()
    guard zip_stat_index(archive, index, 0, &facts) == 0 else { return 0 }
    return Int(min(facts.size, zip_uint64_t(Limits.importBytes) + 1))
  }
}
