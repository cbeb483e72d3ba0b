/// Reads SQLite's variable-length integers: seven bits a byte, the highest first, with the top bit set on every byte
/// but the last. A ninth byte gives all its eight. Past the end it yields zeros and notes that it ran over.
@usableFromInline
struct VarintReader {
    @usableFromInline let bytes: UnsafeBufferPointer<UInt8>
    @usableFromInline var offset: Int

    @inlinable
    init(_ bytes: UnsafeBufferPointer<UInt8>, at offset: Int = 0) {
        self.bytes = bytes
        self.offset = offset
    }

    @inlinable static var countMask: Int { 0x7FFF_FFFF }

    @inlinable var isAtEnd: Bool { offset >= bytes.count }
    @inlinable var ranOver: Bool { offset > bytes.count }

    /// Nearly all have one byte or two.
    @inlinable @inline(__always)
    mutating func next() -> Int {
        if offset < bytes.count && bytes[offset] < 0x80 {
            offset &+= 1
            return Int(bytes[offset &- 1])
        }
        if offset &+ 1 < bytes.count && bytes[offset &+ 1] < 0x80 {
            offset &+= 2
            return Int(bytes[offset &- 2] & 0x7F) &<< 7 | Int(bytes[offset &- 1])
        }
        let long = Self.long(in: bytes, at: offset)
        offset = long.end
        return long.value
    }

    /// As `next`, but with fewer checks, for bytes that are followed by `Postings.padding`. The caller asks `ranOver` afterwards.
    @inlinable @inline(__always)
    mutating func nextBeforePadding() -> Int {
        let start = bytes.baseAddress.unsafelyUnwrapped + offset
        let first = Int(start[0])
        if first < 0x80 {
            offset &+= 1
            return first
        }
        let second = Int(start[1])
        if _fastPath(second < 0x80) {
            offset &+= 2
            return (first & 0x7F) &<< 7 | second
        }
        let long = Self.long(in: bytes, at: offset)
        offset = long.end
        return long.value
    }

    /// The same for a number that is as likely to have two bytes as one, where a branch would be mispredicted.
    @inlinable @inline(__always)
    mutating func nextOfUnforeseenLength() -> Int {
        let start = bytes.baseAddress.unsafelyUnwrapped + offset
        let (first, second) = (Int(start[0]), Int(start[1]))
        guard _fastPath(first & second < 0x80) else { return nextBeforePadding() }
        let hasSecond = first &>> 7
        offset &+= 1 &+ hasSecond
        return (first & 0x7F) &<< (7 & -hasSecond) | second & -hasSecond
    }

    @usableFromInline @inline(never)
    static func long(in bytes: UnsafeBufferPointer<UInt8>, at start: Int) -> (value: Int, end: Int) {
        var value = 0
        var offset = start
        while offset < bytes.count {
            let byte = Int(bytes[offset])
            offset += 1
            if offset - start == 9 { return (value &<< 8 | byte, offset) }
            value = value &<< 7 | byte & 0x7F
            if byte < 0x80 { return (value, offset) }
        }
        return (0, bytes.count + 1)
    }

    /// A size or a count, kept in a range where sums cannot overflow, whatever a damaged file holds.
    @inlinable @inline(__always)
    mutating func nextCount() -> Int { next() & Self.countMask }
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
