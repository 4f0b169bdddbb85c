import CCurl
import LiftboardCrypto
import LiftboardSystem

/// Writes, reads and deletes the objects of one bucket. All requests share one thread, however many
/// there are and however slow.
package struct S3Client: Sendable {
  private static let stallSeconds = 10
  private static let retryDelays = [Duration.milliseconds(100), .milliseconds(500)]
  private static let emptyHash = Digest.sha256([]).hexadecimal

  package let bucket: S3Bucket
  let pool = TransferPool()

  package init(_ bucket: S3Bucket) { self.bucket = bucket }

  /// The store keeps the object only if all of it arrives, with this SHA-256.
  package func put(_ file: File, as name: String, hash: String) async throws(OutgoingError) {
    let size = file.size
    try await Self.retrying { () async throws(OutgoingError) in
      let transfer = try request(name, bodyHash: hash)
      transfer.upload { try? file.read(upTo: $1, at: $0) }
      transfer.set(CURLOPT_INFILESIZE, size)
      // A store may be silent while it writes a large object out.
      transfer.set(CURLOPT_LOW_SPEED_TIME, Self.stallSeconds + size / (20 << 20))
      try await pool.perform(transfer)
      guard transfer.status == 200 else { throw S3Refusal(of: transfer).error }
    }
  }

  /// Nil if there is no such object. With no range, it reads all of it.
  package func get(_ name: String, range: Range<Int>?) async throws(OutgoingError) -> S3Download? {
    let download = S3Download(of: name, range: range, from: self)
    return try await download.begin() ? download : nil
  }

  /// It is no error if there is no such object.
  package func delete(_ name: String) async throws(OutgoingError) {
    try await Self.retrying { () async throws(OutgoingError) in
      let transfer = try request(name)
      transfer.set(CURLOPT_CUSTOMREQUEST, "DELETE")
      try await pool.perform(transfer)
      let refusal = S3Refusal(of: transfer)
      guard [200, 204].contains(transfer.status) || refusal.isNoSuchKey else { throw refusal.error }
    }
  }

  func request(_ name: String, bodyHash: String = emptyHash) throws(OutgoingError) -> CurlTransfer {
    let transfer = try CurlTransfer(
      "\(bucket.url)/\(name)", protocols: "http,https", caFile: bucket.caFile, seconds: 0)
    transfer.set(CURLOPT_AWS_SIGV4, "aws:amz:\(bucket.region):s3")
    transfer.set(CURLOPT_USERNAME, bucket.accessKey)
    transfer.set(CURLOPT_PASSWORD, bucket.secretKey)
    let token = bucket.sessionToken.map { ["x-amz-security-token: \($0)"] } ?? []
    transfer.set(CURLOPT_HTTPHEADER, ["x-amz-content-sha256: \(bodyHash)"] + token)
    transfer.set(CURLOPT_USERAGENT, "Liftboard")
    // With HTTP/2, libcurl would go on receiving a paused download into memory.
    transfer.set(CURLOPT_HTTP_VERSION, Int(CURL_HTTP_VERSION_1_1))
    transfer.set(CURLOPT_CONNECTTIMEOUT, Self.stallSeconds / 2)
    transfer.set(CURLOPT_LOW_SPEED_LIMIT, 1)
    transfer.set(CURLOPT_LOW_SPEED_TIME, Self.stallSeconds)
    // Otherwise giving up on a slow name server would make the pool's thread wait for it.
    transfer.set(CURLOPT_QUICK_EXIT, 1)
    return transfer
  }

  /// Each request of ours can be repeated, so this does that unless the store has said no.
  static func retrying<Value>(_ attempt: () async throws(OutgoingError) -> Value)
    async throws(OutgoingError) -> Value
  {
    for delay in retryDelays {
      do {
        return try await attempt()
      } catch {
        let isFinal = (300..<500).contains(error.status) && ![408, 409, 429].contains(error.status)
        guard !isFinal, (try? await Task.sleep(for: delay)) != nil else { throw error }
      }
    }
    return try await attempt()
  }
}
