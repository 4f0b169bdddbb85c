/// Asks every few milliseconds. Returns whether it was done in time.
@discardableResult
package func wait(atMost limit: Duration, until isDone: () async -> Bool) async -> Bool {
  let deadline = ContinuousClock.now + limit
  while await !isDone() {
    guard .now < deadline, (try? await Task.sleep(for: .milliseconds(5))) != nil else {
      return false
    }
  }
  return true
}
