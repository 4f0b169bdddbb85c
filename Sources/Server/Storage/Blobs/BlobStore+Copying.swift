import LiftboardCrypto

/// A blob that a database names.
struct StoredBlob {
  let hash: String
  let name: String
}

/// One blob is missing or damaged, in a store that works.
struct UnreadableBlob: Error, CustomStringConvertible {
  let description: String
}

extension BlobStore {
  /// Reads a blob to its end, and returns its SHA-256.
  func hash(of name: String, passingTo upload: (any BlobUpload)? = nil) async throws -> String {
    let digest = Digest()
    var reader: (any BlobReader)?
    while true {
      let chunk: [UInt8]?
      do {
        if reader == nil { reader = try await open(name, range: nil) }
        chunk = try await reader?.next()
      } catch {
        throw error.kind == .filesUnavailable ? error : UnreadableBlob(description: "\(error)")
      }
      guard let chunk else { throw UnreadableBlob(description: "No such file or directory") }
      if chunk.isEmpty { return digest.finish().hexadecimal }
      digest.update(chunk)
      try await upload?.append(chunk)
    }
  }

  /// Copies blobs, and names each copy by its hash. Returns the hashes of those that cannot be read.
  func copy(_ blobs: [StoredBlob], to other: any BlobStore) async throws -> [String] {
    var missing: [String] = []
    for blob in blobs {
      do {
        let upload = try await other.beginUpload()
        try await upload.finish(as: blob.hash, hash: hash(of: blob.name, passingTo: upload))
      } catch is UnreadableBlob {
        missing.append(blob.hash)
      }
    }
    return missing
  }

  /// The same, and then reads each copy back, and throws if it is not what its hash says. Blobs that
  /// are in their place already are only read.
  @discardableResult
  func copyVerifying(_ blobs: [StoredBlob], to other: any BlobStore) async throws -> [String] {
    var missing: [String] = []
    for blob in blobs {
      let isInPlace = place == other.place && blob.name == blob.hash
      if !isInPlace, try await !copy([blob], to: other).isEmpty {
        missing.append(blob.hash)
        continue
      }
      do {
        guard try await other.hash(of: blob.hash) == blob.hash else {
          throw StorageError("the file \(other.place)/\(blob.hash) has changed")
        }
      } catch is UnreadableBlob where isInPlace {
        missing.append(blob.hash)
      }
    }
    return missing
  }
}
