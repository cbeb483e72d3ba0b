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
        var offset = start
        while let found = firstIndex(of: first, and: last, apart: part.count - 1, from: offset) {
            var same = 0
            while same < part.count && self[found + same] == part[same] { same += 1 }
            if same == part.count { return found }
            offset = found + 1
        }
        return nil
    }

    @inline(__always)
    private func firstIndex(of first: UInt8, and last: UInt8, apart distance: Int, from start: Int) -> Int? {
        guard let bytes = UnsafeRawPointer(baseAddress) else { return nil }
        let ones: UInt64 = 0x0101_0101_0101_0101
        let firsts = ones &* UInt64(first)
        let lasts = ones &* UInt64(last)
        let end = count - distance
        var offset = start
        while offset &+ 8 <= end {
            let heads = (bytes + offset).loadUnaligned(as: UInt64.self)
            let tails = (bytes + offset + distance).loadUnaligned(as: UInt64.self)
            let differences = ((heads ^ firsts) | (tails ^ lasts)).littleEndian
            let marks = (differences &- ones) & ~differences & 0x8080_8080_8080_8080
            if marks != 0 { return offset &+ marks.trailingZeroBitCount / 8 }
            offset &+= 8
        }
        while offset < end && (self[offset] != first || self[offset + distance] != last) { offset += 1 }
        return offset < end ? offset : nil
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
