import CZlib

/// Decompresses a gzip body (RFC 1952), which may have several members. One that is cut short or
/// fails its checksum is `corrupt`.
package func gunzip(_ bytes: [UInt8], limit: Int) throws(Inflater.Failure) -> [UInt8] {
  let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
  stream.initialize(to: z_stream())
  var status = inflateInit2_(stream, 15 + 16, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
  defer {
    inflateEnd(stream)
    stream.deallocate()
  }
  var output: [UInt8] = []
  stream.feed(bytes) {
    while status == Z_OK, output.count <= limit {
      status = stream.produce(into: &output) { inflate(stream, Z_NO_FLUSH) }.status
      if status == Z_STREAM_END, stream.pointee.avail_in > 0 { status = inflateReset(stream) }
    }
  }
  guard output.count <= limit else { throw .tooLarge }
  guard status == Z_STREAM_END else { throw .corrupt }
  return output
}
