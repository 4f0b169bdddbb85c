import LiftboardCore
import LiftboardRecords
import Synchronization

@testable import LiftboardInterchange

/// The hashes of the exports that have been imported again. Many inputs make the same board.
private let checkedExports = Mutex<Set<Int>>([])

/// Whatever comes in must go out in every format, and come back from JSON.
func importAndExport(_ bytes: [UInt8]) {
  guard let contents = try? Import(bytes, at: 0).contents else { return }
  CallingThread().run {
    let source = MemorySource(contents)
    for format in ExportFormat.allCases {
      var file: [UInt8] = []
      let output = ExportOutput { file += $0 }
      try await format.write(contents.board, id: "b", source: source, to: output)
      try await output.flush()
      let isNew = checkedExports.withLock { $0.insert(file.hashValue).inserted }
      guard isNew || format == .json else { continue }
      let again = try? Import(file, at: 0).contents
      precondition(format != .json || again?.board == contents.board)
      // The same JSON has now proved to be the same board, which has the same other exports.
      if !isNew { return }
    }
  }
}

/// Runs async code that never waits. Waking another thread would take longer than the work.
private final class CallingThread: TaskExecutor {
  private let jobs = Mutex<[UnownedJob]>([])

  func enqueue(_ job: UnownedJob) { jobs.withLock { $0.append(job) } }

  func run(_ work: @escaping @Sendable () async throws -> Void) {
    let hasSucceeded = Atomic(false)
    Task(executorPreference: self) {
      try await work()
      hasSucceeded.store(true, ordering: .relaxed)
    }
    while let job = jobs.withLock({ $0.popLast() }) {
      job.runSynchronously(on: asUnownedTaskExecutor())
    }
    guard hasSucceeded.load(ordering: .relaxed) else { fatalError("The work threw or waited.") }
  }
}
