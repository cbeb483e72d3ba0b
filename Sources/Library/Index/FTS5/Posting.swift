import CDaybookKernels

/// One entry that holds a term, and where. The positions are varints: each is two more than its distance from the one
/// before, which leaves 1 free to say that a column's number follows. They start in column 0.
@usableFromInline
package struct Posting {
    @inlinable static var columnMarker: Int { 1 }
    @inlinable static var distanceBias: Int { 2 }
    /// That of `Column.body`, as a constant that other modules can inline.
    @inlinable static var bodyColumn: Int { 0 }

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
        var number = reader.nextOfUnforeseenLength()
        while true {
            let distance = number & VarintReader.countMask &- Self.distanceBias
            if _slowPath(distance < 0) {
                let columnStart = reader.nextCount() &<< Position.tokenBits
                guard distance == Self.columnMarker - Self.distanceBias, columnStart > position else {
                    throw IndexError.damaged
                }
                position = columnStart
            } else {
                position &+= distance
                body(Position(truncatingIfNeeded: position))
            }
            if reader.isAtEnd { break }
            number = reader.nextBeforePadding()
        }
        guard !reader.ranOver, position <= Position.max else { throw IndexError.damaged }
    }

    /// The sum, over its positions, of their columns' weights.
    ///
    /// Decoding spends its time on mispredicted branches. So positions that all lie in the body are counted instead.
    @inlinable @inline(__always)
    package func frequency(_ weights: ColumnWeights) throws -> Float {
        guard let count = Self.countInOneColumn(encoded) else { return try frequencyInSeveralColumns(weights) }
        return weights[Self.bodyColumn] * Float(count)
    }

    /// The usual shape ends with three bytes: the marker, the title's number and one position.
    @usableFromInline @inline(never)
    func frequencyInSeveralColumns(_ weights: ColumnWeights) throws -> Float {
        let end = encoded.count - 3
        if end >= 0, encoded[end] == Self.columnMarker, encoded[end + 1] == Column.title.rawValue,
            let count = Self.countInOneColumn(UnsafeBufferPointer(rebasing: encoded[..<end]))
        {
            return weights[Self.bodyColumn] * Float(count) + weights[Column.title.rawValue]
        }
        var sum: Float = 0
        try forEachPosition { sum += weights[$0.column] }
        return sum
    }

    /// Nil if a byte looks like a marker, though it may be the end of a long varint.
    @inlinable @inline(__always)
    static func countInOneColumn(_ encoded: UnsafeBufferPointer<UInt8>) -> Int? {
        let start = UnsafeRawPointer(encoded.baseAddress.unsafelyUnwrapped)
        var count = 0
        var offset = 0
        repeat {
            let some = kernel_count_varints(start + offset, encoded.count &- offset)
            guard _fastPath(some >= 0) else { return nil }
            count &+= some
            offset &+= kernel_varint_step
        } while offset < encoded.count
        return count
    }
}
