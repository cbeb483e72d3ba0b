import Glibc

extension UnsafeBufferPointer<UInt8> {
    /// The first offset from `start` on that holds the byte. The C library looks with vector instructions.
    package func firstIndex(of byte: UInt8, from start: Int) -> Int? {
        guard let baseAddress, start < count else { return nil }
        return memchr(baseAddress + start, Int32(byte), count - start).map {
            UnsafeRawPointer($0) - UnsafeRawPointer(baseAddress)
        }
    }
}
