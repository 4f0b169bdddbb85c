import CZlib

extension UnsafeMutablePointer<z_stream> {
  /// Makes `bytes` the stream's input while `body` runs.
  func feed(_ bytes: [UInt8], _ body: () -> Void) {
    bytes.withUnsafeBufferPointer { input in
      // zlib never writes to its input, but does not declare it const.
      pointee.next_in = UnsafeMutablePointer<UInt8>(mutating: input.baseAddress)
      pointee.avail_in = UInt32(input.count)
      body()
    }
  }

  /// Gives one call of zlib some room, and appends what it wrote there.
  func produce(into output: inout [UInt8], by call: () -> Int32) -> (
    status: Int32, isOutputFull: Bool
  ) {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 16 << 10) { room in
      pointee.next_out = room.baseAddress
      pointee.avail_out = UInt32(room.count)
      let status = call()
      output += UnsafeBufferPointer(rebasing: room.dropLast(Int(pointee.avail_out)))
      return (status, pointee.avail_out == 0)
    }
  }
}
