import CCurl

/// One transfer through libcurl. ``perform()`` blocks, so keep it off the loops.
final class CurlTransfer {
  static let isReady = curl_global_init(Int(CURL_GLOBAL_DEFAULT)) == CURLE_OK

  let handle: UnsafeMutableRawPointer
  var longestResponse = 1 << 20
  private(set) var received: [UInt8] = []
  /// Takes the body of a response with this status, in place of ``received``. If it declines a
  /// chunk the transfer pauses, and offers that again when it is resumed.
  var receiver: (status: Int, take: (UnsafeRawBufferPointer) -> Bool)?
  private var source: (_ offset: Int, _ count: Int) -> [UInt8]? = { _, _ in [] }
  private var sentCount = 0
  private let detail = UnsafeMutableRawBufferPointer.allocate(
    byteCount: Int(CURL_ERROR_SIZE), alignment: 1)
  private var lists: [UnsafeMutablePointer<curl_slist>?] = []

  /// - Parameters:
  ///   - url: where to go. No redirect is followed.
  ///   - protocols: the schemes that `url` may have, between commas.
  ///   - caFile: further certificates to trust, beside the system's.
  ///   - seconds: how long all of it may take, or 0 for no limit.
  init(_ url: String, protocols: String, caFile: String?, seconds: Int) throws(OutgoingError) {
    guard Self.isReady, let handle = curl_easy_init() else {
      throw OutgoingError("libcurl could not start")
    }
    self.handle = handle
    set(CURLOPT_URL, url)
    set(CURLOPT_PROTOCOLS_STR, protocols)
    set(CURLOPT_NOSIGNAL, 1)
    set(CURLOPT_TIMEOUT, seconds)
    if let caFile { set(CURLOPT_CAINFO, caFile) }
    setCallbacks()
  }

  deinit {
    curl_easy_cleanup(handle)
    detail.deallocate()
    for list in lists { curl_slist_free_all(list) }
  }

  var status: Int { curl_response_code(handle) }

  func set(_ option: CURLoption, _ value: Int) { curl_set_number(handle, option, value) }

  /// libcurl copies the text.
  func set(_ option: CURLoption, _ value: String) {
    _ = value.withCString { curl_set_pointer(handle, option, $0) }
  }

  func set(_ option: CURLoption, _ values: [String]) {
    let list = values.reduce(nil) { curl_slist_append($0, $1) }
    lists.append(list)
    curl_set_pointer(handle, option, list)
  }

  func upload(_ bytes: [UInt8]) { upload { Array(bytes.dropFirst($0).prefix($1)) } }

  /// `source` gives at most `count` bytes, none at the end, and nil to break the transfer off.
  func upload(from source: @escaping (_ offset: Int, _ count: Int) -> [UInt8]?) {
    self.source = source
    set(CURLOPT_UPLOAD, 1)
    curl_set_function(handle, CURLOPT_READFUNCTION) { buffer, _, capacity, context in
      guard let buffer, let context else { return 0 }
      let transfer = Unmanaged<CurlTransfer>.fromOpaque(context).takeUnretainedValue()
      guard let chunk = transfer.source(transfer.sentCount, capacity) else {
        return Int(CURL_READFUNC_ABORT)
      }
      UnsafeMutableRawBufferPointer(start: buffer, count: capacity).copyBytes(from: chunk)
      transfer.sentCount += chunk.count
      return chunk.count
    }
  }

  func perform() throws(OutgoingError) { try check(curl_easy_perform(handle)) }

  private func setCallbacks() {
    detail[0] = 0
    curl_set_pointer(handle, CURLOPT_ERRORBUFFER, detail.baseAddress)
    let context = Unmanaged.passUnretained(self).toOpaque()
    curl_set_pointer(handle, CURLOPT_READDATA, context)
    curl_set_pointer(handle, CURLOPT_WRITEDATA, context)
    curl_set_function(handle, CURLOPT_WRITEFUNCTION) { bytes, _, count, context in
      guard let context else { return 0 }
      let transfer = Unmanaged<CurlTransfer>.fromOpaque(context).takeUnretainedValue()
      let chunk = UnsafeRawBufferPointer(start: bytes, count: count)
      if let receiver = transfer.receiver, receiver.status == transfer.status {
        return receiver.take(chunk) ? count : Int(CURL_WRITEFUNC_PAUSE)
      }
      transfer.received += chunk
      return transfer.received.count <= transfer.longestResponse ? count : 0
    }
  }

  /// Throws unless libcurl says that the transfer went well.
  func check(_ code: CURLcode) throws(OutgoingError) {
    guard code != CURLE_OK else { return }
    let text = String(decoding: detail.prefix { $0 != 0 }, as: UTF8.self)
    let cause = text.isEmpty ? String(cString: curl_easy_strerror(code)) : text
    let isUntrusted = code == CURLE_PEER_FAILED_VERIFICATION
    throw OutgoingError(
      isUntrusted ? "\(cause). If it has a private CA, name that with --ca-file" : cause,
      status: status)
  }
}
