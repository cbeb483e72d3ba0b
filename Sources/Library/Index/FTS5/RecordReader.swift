/// Reads the records of one run of `Postings`, deletions too.
/// The ids that it gives are positive, rising and below the limit, whatever the bytes are.
@usableFromInline
struct RecordReader {
    @usableFromInline var varints: VarintReader
    @usableFromInline var previousID: Int
    @usableFromInline let idLimit: Int

    @inlinable @inline(__always)
    init(_ run: Postings.Run, in bytes: UnsafeBufferPointer<UInt8>, below idLimit: Int = .max) {
        varints = VarintReader(UnsafeBufferPointer(rebasing: bytes[..<run.upperBound]), at: run.lowerBound)
        previousID = 0
        self.idLimit = idLimit
    }

    @inlinable var isAtEnd: Bool { varints.isAtEnd }

    @inlinable @inline(__always)
    mutating func next() throws -> (id: Int, positions: Range<Int>) {
        let id = previousID &+ varints.nextBeforePadding()
        let size = (varints.nextBeforePadding() & VarintReader.countMask) >> 1
        let start = varints.offset
        varints.offset &+= size
        guard id > previousID, id < idLimit, !varints.ranOver else { throw IndexError.damaged }
        previousID = id
        return (id, Range(uncheckedBounds: (start, varints.offset)))
    }

    /// Passes entries whose id has a clear bit, and returns how many. It leaves the run's last record to `next`, and
    /// any that is unusual.
    @inlinable @inline(__always)
    mutating func skip(clearIn bitmap: UnsafeBufferPointer<UInt64>) -> Int {
        let count: Int
        (varints.offset, previousID, count) = Self.skipping(varints.bytes, from: varints.offset, previousID, bitmap)
        return count
    }

    /// As a function of its own, this loop has all that it needs in registers.
    @usableFromInline @inline(never)
    static func skipping(
        _ bytes: UnsafeBufferPointer<UInt8>, from start: Int, _ previousID: Int, _ bitmap: UnsafeBufferPointer<UInt64>
    ) -> (offset: Int, previousID: Int, count: Int) {
        let padded = bytes.baseAddress.unsafelyUnwrapped
        var passed = (offset: start, previousID: previousID, count: 0)
        while true {
            var offset = passed.offset
            var step = Int(padded[offset])
            if step >= 0x80 {
                offset &+= 1
                guard padded[offset] < 0x80 else { return passed }
                step = (step & 0x7F) &<< 7 | Int(padded[offset])
            }
            let id = passed.previousID &+ step
            let size = Int(padded[offset &+ 1]) >> 1
            let end = offset &+ 2 &+ size
            let word = Int(UInt(bitPattern: id) >> 6)
            let isUsual = step > 0 && size > 0 && size < 0x40 && end < bytes.count && word < bitmap.count
            guard isUsual, bitmap[word] &>> UInt64(id & 63) & 1 == 0 else { return passed }
            passed = (end, id, passed.count &+ 1)
        }
    }
}
