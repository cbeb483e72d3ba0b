import Glibc

// The C library does these with vector instructions.
extension UnsafeBufferPointer<UInt8> {
    package func hasSameBytes(as other: Self) -> Bool {
        guard let baseAddress, let otherAddress = other.baseAddress else { return count == other.count }
        return count == other.count && memcmp(baseAddress, otherAddress, count) == 0
    }

    /// The first offset from `start` on that holds the byte.
    package func firstIndex(of byte: UInt8, from start: Int) -> Int? {
        guard let baseAddress, start < count else { return nil }
        return memchr(baseAddress + start, Int32(byte), count - start).map {
            UnsafeRawPointer($0) - UnsafeRawPointer(baseAddress)
        }
    }
}
