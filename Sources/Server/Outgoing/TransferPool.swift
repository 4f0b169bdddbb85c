import CCurl
import Dispatch
import LiftboardSystem

/// Runs any number of transfers at once on one thread, so that a slow server holds up no other.
///
/// Safe to share because only `queue` uses the handle and `running`, apart from `curl_multi_wakeup`,
/// which is made for other threads.
final class TransferPool: @unchecked Sendable {
  private typealias Completion = @Sendable (CURLcode) -> Void

  /// Safe to send because whoever hands the transfer over leaves it alone until it has ended.
  private struct Order: @unchecked Sendable {
    enum Action {
      case start(Completion)
      case resume, cancel
    }

    let action: Action
    let transfer: CurlTransfer
  }

  private let handle = CurlTransfer.isReady ? curl_multi_init() : nil
  private let queue = DispatchQueue(label: "liftboard.transfers")
  private let state = Locked((orders: [Order](), isRunning: false))
  private var running: [UnsafeMutableRawPointer: (transfer: CurlTransfer, done: Completion)] = [:]

  deinit { curl_multi_cleanup(handle) }

  func perform(_ transfer: CurlTransfer) async throws(OutgoingError) {
    let code = await withCheckedContinuation { done in
      start(transfer) { done.resume(returning: $0) }
    }
    try transfer.check(code)
  }

  func start(_ transfer: CurlTransfer, done: @escaping @Sendable (CURLcode) -> Void) {
    submit(Order(action: .start(done), transfer: transfer))
  }

  /// Goes on with a transfer that its receiver paused.
  func resume(_ transfer: CurlTransfer) { submit(Order(action: .resume, transfer: transfer)) }

  /// Does nothing if it has ended.
  func cancel(_ transfer: CurlTransfer) { submit(Order(action: .cancel, transfer: transfer)) }

  private func submit(_ order: Order) {
    let wasRunning = state.withLock { state in
      state.orders.append(order)
      return exchange(&state.isRunning, with: true)
    }
    if wasRunning { curl_multi_wakeup(handle) } else { queue.async { self.run() } }
  }

  /// Gives the thread back once there is nothing to do.
  private func run() {
    while let orders = takeOrders(isIdle: running.isEmpty) {
      orders.forEach(carryOut)
      var count: Int32 = 0
      curl_multi_perform(handle, &count)
      while let message = curl_multi_info_read(handle, &count)?.pointee {
        end(message.easy_handle, with: message.data.result)
      }
      if !running.isEmpty { curl_multi_poll(handle, nil, 0, 1000, nil) }
    }
  }

  private func carryOut(_ order: Order) {
    let easy = order.transfer.handle
    switch order.action {
    case .start(let done):
      guard curl_multi_add_handle(handle, easy) == CURLM_OK else { return done(CURLE_FAILED_INIT) }
      running[easy] = (order.transfer, done)
    case .resume:
      guard running[easy] != nil else { return }
      let code = curl_easy_pause(easy, CURLPAUSE_RECV_CONT)
      if code != CURLE_OK { end(easy, with: code) }
    case .cancel:
      end(easy, with: CURLE_ABORTED_BY_CALLBACK)
    }
  }

  private func end(_ easy: UnsafeMutableRawPointer, with code: CURLcode) {
    guard let job = running[easy] else { return }
    curl_multi_remove_handle(handle, easy)
    running[easy] = nil
    job.done(code)
  }

  private func takeOrders(isIdle: Bool) -> [Order]? {
    state.withLock { state in
      state.isRunning = !isIdle || !state.orders.isEmpty
      return state.isRunning ? exchange(&state.orders, with: []) : nil
    }
  }
}
