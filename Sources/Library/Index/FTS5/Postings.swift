/// The entries that hold one term, by ascending id, kept as FTS5's doclist and decoded on each pass. Decoding costs less
/// than the memory that the decoded list would have to touch.
///
///     id  size  positions   id − previous  size  positions   …
///
/// All but the positions are varints. A size is twice the number of bytes that follow, plus a flag that reading does
/// not need. A record with no positions marks a deletion.
@usableFromInline
package struct Postings: Sendable {
    /// A stretch of `bytes` that holds whole records, the first with its id in full.
    @usableFromInline typealias Run = Range<Int>

    /// Decoding reads up to this many bytes past a run before it looks where it is, so they follow the last one.
    static let padding: Int = 16

    /// Other terms' postings may share these two arrays.
    @usableFromInline let bytes: [UInt8]
    @usableFromInline let runs: ArraySlice<Run>
    /// Every id lies below it. For a piece of a longer list, it is where the next piece starts.
    @usableFromInline let idLimit: Int
    package let byteCount: Int

    init(bytes: [UInt8], runs: ArraySlice<Run>, idLimit: Int = .max) {
        self.bytes = bytes
        self.runs = runs
        self.idLimit = idLimit
        byteCount = runs.reduce(0) { $0 + $1.count }
    }

    /// A record takes three bytes at least.
    package var mostEntries: Int { byteCount / 3 }

    /// Gives it in pieces of about that many bytes, in order. They share its memory, and no two have the same entry.
    package func forEachPiece(ofBytes size: Int, _ body: (Postings) throws -> Void) throws {
        guard byteCount > size else { return try body(self) }
        var first = runs.startIndex
        var bytesSinceFirst = 0
        for index in runs.indices {
            let limit = try bytes.withUnsafeBufferPointer { try ids(ofRun: index, in: $0).upperBound }
            bytesSinceFirst += runs[index].count
            guard bytesSinceFirst >= size || index == runs.endIndex - 1 else { continue }
            try body(Postings(bytes: bytes, runs: runs[first...index], idLimit: limit))
            first = index + 1
            bytesSinceFirst = 0
        }
    }

    /// Whether most ids between its entries lack the term. Only the starts of its runs are read, so one run is sparse.
    package var isSparse: Bool {
        guard let first = runs.first, let last = runs.last, runs.count > 1 else { return true }
        let span = bytes.withUnsafeBufferPointer { Self.firstID(of: last, in: $0) &- Self.firstID(of: first, in: $0) }
        return span > 2 * mostEntries
    }

    /// From its first id to its last. Nil if it has none.
    package func idRange() throws -> ClosedRange<Int>? {
        guard let firstRun = runs.first, let lastRun = runs.last else { return nil }
        return try bytes.withUnsafeBufferPointer { bytes in
            let (first, last) = (Self.firstID(of: firstRun, in: bytes), try Self.lastID(of: lastRun, in: bytes))
            guard first > 0, first <= last else { throw IndexError.damaged }
            return first...last
        }
    }

    package func count() throws -> Int {
        try forEach { _ in }
    }

    package func isEmpty() throws -> Bool {
        var isEmpty = true
        try forEach(inRunsWhere: { _ in isEmpty }) { _ in isEmpty = false }
        return isEmpty
    }

    package func ids() throws -> [Int] {
        try Array(unsafeUninitializedCapacity: mostEntries) { buffer, total in
            let ids = buffer
            var count = 0
            try forEach {
                ids[count] = $0.id
                count &+= 1
            }
            total = count
        }
    }

    /// A posting is valid only inside `body`. Returns how many there are.
    @discardableResult @inlinable @inline(__always)
    package func forEach(_ body: (Posting) throws -> Void) throws -> Int {
        try forEach(inRunsWhere: { _ in true }, body)
    }

    /// Skips, undecoded, each run for whose range of ids `mayHoldWanted` is false. In the others it skips most entries
    /// whose id has a clear bit in `bitmap`. Returns how many entries those runs have.
    @discardableResult @inlinable @inline(__always)
    package func forEach(
        inRunsWhere mayHoldWanted: (_ ids: Range<Int>) -> Bool, bitmap: UnsafeBufferPointer<UInt64>? = nil,
        _ body: (Posting) throws -> Void
    ) throws -> Int {
        try bytes.withUnsafeBufferPointer { bytes in
            var count = 0
            for index in runs.indices {
                let ids = try ids(ofRun: index, in: bytes)
                guard mayHoldWanted(ids) else { continue }
                var records = RecordReader(runs[index], in: bytes, below: ids.upperBound)
                while !records.isAtEnd {
                    if let bitmap { count &+= records.skip(clearIn: bitmap) }
                    let (id, positions) = try records.next()
                    if positions.isEmpty { continue }
                    count &+= 1
                    try body(Posting(id: id, encoded: UnsafeBufferPointer(rebasing: bytes[positions])))
                }
            }
            return count
        }
    }

    package func filter(_ isKept: (_ id: Int) -> Bool) throws -> Postings {
        var builder = PostingsBuilder()
        try forEach { if isKept($0.id) { builder.append(id: $0.id, encoded: $0.encoded) } }
        return builder.finish()
    }

    /// From the run's first id up to that of the next run.
    @inlinable
    func ids(ofRun index: Int, in bytes: UnsafeBufferPointer<UInt8>) throws -> Range<Int> {
        let first = Self.firstID(of: runs[index], in: bytes)
        let limit = index + 1 < runs.endIndex ? Self.firstID(of: runs[index + 1], in: bytes) : idLimit
        guard first < limit else { throw IndexError.damaged }
        return first..<limit
    }

    @inlinable
    static func firstID(of run: Run, in bytes: UnsafeBufferPointer<UInt8>) -> Int {
        var reader = VarintReader(bytes, at: run.lowerBound)
        return reader.next()
    }

    static func lastID(of run: Run, in bytes: UnsafeBufferPointer<UInt8>) throws -> Int {
        var records = RecordReader(run, in: bytes)
        while !records.isAtEnd { _ = try records.next() }
        return records.previousID
    }
}
