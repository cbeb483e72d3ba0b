/// Reads SQLite's variable-length integers: seven bits a byte, the highest first, with the top bit set on every byte
/// but the last. A ninth byte gives all its eight. Past the end it yields zeros and notes that it ran over.
@usableFromInline
struct VarintReader {
    @usableFromInline let bytes: UnsafeBufferPointer<UInt8>
    @usableFromInline var offset: Int
    @usableFromInline var ranOver: Bool = false

    @inlinable
    init(_ bytes: UnsafeBufferPointer<UInt8>, at offset: Int = 0) {
        self.bytes = bytes
        self.offset = offset
    }

    @inlinable var isAtEnd: Bool { offset >= bytes.count }

    @inlinable @inline(__always)
    mutating func next() -> Int {
        if offset < bytes.count && bytes[offset] < 0x80 {
            offset &+= 1
            return Int(bytes[offset &- 1])
        }
        var value = 0
        var length = 0
        while offset < bytes.count {
            let byte = Int(bytes[offset])
            offset &+= 1
            length &+= 1
            if length == 9 { return value &<< 8 | byte }
            value = value &<< 7 | byte & 0x7F
            if byte < 0x80 { return value }
        }
        ranOver = true
        return 0
    }

    /// A size or a count, kept in a range where sums cannot overflow, whatever a damaged file holds.
    @inlinable @inline(__always)
    mutating func nextCount() -> Int { next() & 0x7FFF_FFFF }
}

extension [UInt8] {
    /// For values that are not negative.
    mutating func appendVarint(_ value: Int) {
        guard value >= 0x80 else { return append(UInt8(truncatingIfNeeded: value)) }
        let needsNineBytes = value >> 56 != 0
        let lastBits = needsNineBytes ? 8 : 7
        let leading = value >> lastBits
        for shift in stride(from: 49, through: 0, by: -7) where needsNineBytes || leading >> shift != 0 {
            append(UInt8(leading >> shift & 0x7F) | 0x80)
        }
        append(UInt8(value & (1 << lastBits - 1)))
    }
}
