import CLinux

// These ask the processor to fetch the start of an object from memory, and do not wait for it. They
// take no reference, since counting one would wait. The object need not even be alive.

extension ObjectIdentifier {
  @inlinable
  package func prefetch() {
    let start = UnsafeRawPointer(bitPattern: Int(bitPattern: self))
    for offset in stride(from: 0, through: 128, by: 64) { prefetch_for_writing(start, offset) }
  }
}

extension ArraySlice where Element: AnyObject {
  @inlinable
  package func prefetch(at index: Int) {
    precondition(indices.contains(index))
    let offset = (index - startIndex) * MemoryLayout<Element>.stride
    withUnsafeBytes { $0.load(fromByteOffset: offset, as: ObjectIdentifier.self) }.prefetch()
  }
}
