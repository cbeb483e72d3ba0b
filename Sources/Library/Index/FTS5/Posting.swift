/// One entry that holds a term, and where. The positions are varints: each is two more than its distance from the one
/// before, which leaves 1 free to say that a column's number follows. They start in column 0.
@usableFromInline
package struct Posting {
    @inlinable static var columnMarker: Int { 1 }
    @inlinable static var distanceBias: Int { 2 }

    @usableFromInline package let id: Int
    /// Never empty, and followed by `Postings.padding` bytes that may be read.
    @usableFromInline let encoded: UnsafeBufferPointer<UInt8>

    @inlinable
    init(id: Int, encoded: UnsafeBufferPointer<UInt8>) {
        self.id = id
        self.encoded = encoded
    }

    /// The positions that it gives are rising, whatever the bytes are.
    @inlinable @inline(__always)
    package func forEachPosition(_ body: (Position) -> Void) throws {
        var reader = VarintReader(encoded)
        var position = 0
        var previous = -1
        while !reader.isAtEnd {
            let value = reader.nextCount()
            if value == Self.columnMarker {
                position = reader.nextCount() &<< Position.tokenBits
                continue
            }
            position &+= value &- Self.distanceBias
            guard position > previous, position <= Position.max else { throw IndexError.damaged }
            body(Position(truncatingIfNeeded: position))
            previous = position
        }
    }

    /// The sum, over its positions, of their columns' weights.
    @inlinable @inline(__always)
    package func frequency(_ weights: ColumnWeights) throws -> Float {
        if let count = countIfAllInFirstColumn() { return weights[0] * Float(count) }
        var sum: Float = 0
        try forEachPosition { sum += weights[$0.column] }
        return sum
    }

    /// Counts the bytes that end a varint, eight at a time: a loop over bytes spends its time on mispredicted branches.
    /// Nil if any byte could be a column marker.
    @inlinable @inline(__always)
    func countIfAllInFirstColumn() -> Int? {
        let lowBits: UInt64 = 0x0101_0101_0101_0101
        let topBits = lowBits << 7
        guard let start = UnsafeRawPointer(encoded.baseAddress) else { return 0 }
        var count: UInt64 = 0
        var markers: UInt64 = 0
        var offset = 0
        while offset < encoded.count {
            let word = start.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian
            let bytesPastEnd = 8 &- min(encoded.count &- offset, 8)
            let ownTopBits = topBits &>> UInt64(truncatingIfNeeded: 8 &* bytesPastEnd)
            let lastBytes = (~word & ownTopBits) &>> 7
            // The product's top byte is the sum of all eight.
            count &+= (lastBytes &* lowBits) &>> 56
            let zeroAtMarkers = word ^ lowBits
            markers |= (zeroAtMarkers &- lowBits) & ~zeroAtMarkers & ownTopBits
            offset &+= 8
        }
        return markers == 0 ? Int(truncatingIfNeeded: count) : nil
    }
}
