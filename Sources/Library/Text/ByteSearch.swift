// Eight bytes at a time, since every byte of an import passes through here several times. The standard library's
// SIMD comparisons measured slower.
extension UnsafeBufferPointer<UInt8> {
    /// The first offset from `start` on that holds either byte.
    @inlinable
    package func firstIndex(of one: UInt8, or other: UInt8, from start: Int) -> Int? {
        let ones: UInt64 = 0x0101_0101_0101_0101
        return firstIndex(from: start) { word in
            let (left, right) = (word ^ (ones &* UInt64(one)), word ^ (ones &* UInt64(other)))
            return ((left &- ones) & ~left) | ((right &- ones) & ~right)
        }
    }

    /// The first offset from `start` on at which those bytes stand. Few places have both their first and their last.
    package func firstIndex(of part: [UInt8], from start: Int) -> Int? {
        guard let first = part.first, let last = part.last else { return start < count ? start : nil }
        let ones: UInt64 = 0x0101_0101_0101_0101
        let bytes = UnsafeRawBufferPointer(self)
        var offset = start
        while offset + part.count <= count {
            if offset + part.count + 7 <= count {
                let heads = bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self) ^ (ones &* UInt64(first))
                let tails = bytes.loadUnaligned(fromByteOffset: offset + part.count - 1, as: UInt64.self)
                let differences = (heads | (tails ^ (ones &* UInt64(last)))).littleEndian
                let marks = (differences &- ones) & ~differences & 0x8080_8080_8080_8080
                offset += marks.trailingZeroBitCount / 8
                if marks == 0 { continue }
            }
            if self[offset...].starts(with: part) { return offset }
            offset += 1
        }
        return nil
    }

    @inlinable
    package func firstIndexBeyondASCII(from start: Int) -> Int? {
        firstIndex(from: start) { $0 }
    }

    /// `mark` sets the top bit of the first byte that is wanted, and of none before it.
    @inlinable @inline(__always)
    func firstIndex(from start: Int, mark: (UInt64) -> UInt64) -> Int? {
        var offset = start
        while offset + 8 <= count {
            let word = UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: offset, as: UInt64.self)
            let marks = mark(word.littleEndian) & 0x8080_8080_8080_8080
            if marks != 0 { return offset + marks.trailingZeroBitCount / 8 }
            offset += 8
        }
        return self[offset...].firstIndex { mark(UInt64($0)) & 0x80 != 0 }
    }
}
