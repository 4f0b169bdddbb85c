import CCurl
import Dispatch
import LiftboardSystem

/// Runs any number of transfers at once on one thread, so that a slow server holds up no other.
///
/// Safe to share because only `queue` uses the handle, apart from `curl_multi_wakeup`, which is
/// made for other threads.
final class TransferPool: @unchecked Sendable {
  /// Safe to send because whoever hands the transfer over leaves it alone until `done` is resumed.
  private struct Job: @unchecked Sendable {
    let transfer: CurlTransfer
    let done: CheckedContinuation<CURLcode, Never>
  }

  private let handle = CurlTransfer.isReady ? curl_multi_init() : nil
  private let queue = DispatchQueue(label: "liftboard.transfers")
  private let state = Locked((arrivals: [Job](), isRunning: false))

  deinit { curl_multi_cleanup(handle) }

  func perform(_ transfer: CurlTransfer) async throws(OutgoingError) {
    let code = await withCheckedContinuation { done in
      let wasRunning = state.withLock { state in
        state.arrivals.append(Job(transfer: transfer, done: done))
        return exchange(&state.isRunning, with: true)
      }
      if wasRunning { curl_multi_wakeup(handle) } else { queue.async { self.run() } }
    }
    try transfer.check(code)
  }

  /// Gives the thread back once there is nothing to do.
  private func run() {
    var jobs: [UnsafeMutableRawPointer: Job] = [:]
    while let arrivals = takeArrivals(isIdle: jobs.isEmpty) {
      for job in arrivals {
        if curl_multi_add_handle(handle, job.transfer.handle) == CURLM_OK {
          jobs[job.transfer.handle] = job
        } else {
          job.done.resume(returning: CURLE_FAILED_INIT)
        }
      }
      var count: Int32 = 0
      curl_multi_perform(handle, &count)
      while let message = curl_multi_info_read(handle, &count)?.pointee {
        curl_multi_remove_handle(handle, message.easy_handle)
        jobs.removeValue(forKey: message.easy_handle)?.done.resume(returning: message.data.result)
      }
      if !jobs.isEmpty { curl_multi_poll(handle, nil, 0, 1000, nil) }
    }
  }

  private func takeArrivals(isIdle: Bool) -> [Job]? {
    state.withLock { state in
      state.isRunning = !isIdle || !state.arrivals.isEmpty
      return state.isRunning ? exchange(&state.arrivals, with: []) : nil
    }
  }
}
