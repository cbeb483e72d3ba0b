/// One entry that holds a term, and where. The positions are varints: each is two more than its distance from the one
/// before, which leaves 1 free to say that a column's number follows. They start in column 0.
@usableFromInline
package struct Posting {
    @inlinable static var columnMarker: Int { 1 }
    @inlinable static var distanceBias: Int { 2 }
    // The numbers of two `Column`s, as constants that other modules can inline.
    @inlinable static var bodyColumn: Int { 0 }
    @inlinable static var titleColumn: Int { 1 }

    @usableFromInline package let id: Int
    /// Never empty, and followed by `Postings.padding` bytes that may be read.
    @usableFromInline let encoded: UnsafeBufferPointer<UInt8>

    @inlinable
    init(id: Int, encoded: UnsafeBufferPointer<UInt8>) {
        self.id = id
        self.encoded = encoded
    }

    /// The positions rise. Damaged bytes may repeat one, and otherwise throw, perhaps after giving some that are wrong.
    @inlinable @inline(__always)
    package func forEachPosition(_ body: (Position) -> Void) throws {
        var reader = VarintReader(encoded)
        var position = 0
        repeat {
            let distance = reader.nextBeforePadding() & VarintReader.countMask &- Self.distanceBias
            if _slowPath(distance < 0) {
                let columnStart = reader.nextCount() &<< Position.tokenBits
                guard distance == Self.columnMarker - Self.distanceBias, columnStart > position else {
                    throw IndexError.damaged
                }
                position = columnStart
                continue
            }
            position &+= distance
            body(Position(truncatingIfNeeded: position))
        } while !reader.isAtEnd
        guard !reader.ranOver, position <= Position.max else { throw IndexError.damaged }
    }

    /// The sum, over its positions, of their columns' weights.
    ///
    /// Decoding spends its time on mispredicted branches. So the two usual shapes, positions in the body with or without
    /// one in the title after them, are counted instead: a varint has exactly one byte whose top bit is clear.
    @inlinable @inline(__always)
    package func frequency(_ weights: ColumnWeights) throws -> Float {
        guard let start = UnsafeRawPointer(encoded.baseAddress) else { return 0 }
        let inTitle = endsWithOneInTitle(start) ? 1 : 0
        let bodySize = encoded.count &- 3 &* inTitle
        var census = ByteCensus()
        census.add(eightAt: start, wanted: bodySize)
        var offset = 8
        while offset < bodySize {
            census.add(eightAt: start + offset, wanted: bodySize &- offset)
            offset &+= 8
        }
        guard !census.mayHaveMarker else { return try decodedFrequency(weights) }
        return weights[Self.bodyColumn] * Float(census.varints) + weights[Self.titleColumn] * Float(inTitle)
    }

    /// Whether the last three bytes are the marker, the title's number and a position.
    @inlinable @inline(__always)
    func endsWithOneInTitle(_ start: UnsafeRawPointer) -> Bool {
        let pair = start.loadUnaligned(fromByteOffset: max(encoded.count &- 3, 0), as: UInt16.self).bigEndian
        return pair == Self.columnMarker << 8 | Self.titleColumn
    }

    @usableFromInline @inline(never)
    func decodedFrequency(_ weights: ColumnWeights) throws -> Float {
        var sum: Float = 0
        try forEachPosition { sum += weights[$0.column] }
        return sum
    }
}

/// Counts varints and looks for column markers, eight bytes in each step.
@usableFromInline
struct ByteCensus {
    @inlinable static var lowBits: UInt64 { 0x0101_0101_0101_0101 }
    @inlinable static var topBits: UInt64 { lowBits << 7 }

    @usableFromInline var varints: Int
    @usableFromInline var markerBits: UInt64

    /// Default values would each cost another module a call.
    @inlinable
    init() {
        varints = 0
        markerBits = 0
    }

    /// The byte may also be the end of a long varint.
    @inlinable var mayHaveMarker: Bool { markerBits != 0 }

    /// Only the first `wanted` of them count.
    @inlinable @inline(__always)
    mutating func add(eightAt start: UnsafeRawPointer, wanted: Int) {
        let word = start.loadUnaligned(as: UInt64.self).littleEndian
        let unwantedBits = UInt64(truncatingIfNeeded: 8 &* (8 &- min(wanted, 8)))
        let lastBytes = ~word & (wanted > 0 ? Self.topBits &>> unwantedBits : 0)
        // The product's top byte is the sum of all eight.
        varints &+= Int(truncatingIfNeeded: ((lastBytes &>> 7) &* Self.lowBits) &>> 56)
        // A marker becomes zero, and subtracting one then sets its top bit.
        markerBits |= ((word ^ Self.lowBits) &- Self.lowBits) & lastBytes
    }
}
