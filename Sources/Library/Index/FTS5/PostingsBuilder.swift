/// Puts postings together, either from the doclists of several segments or from single entries.
struct PostingsBuilder {
    private typealias Record = (id: Int, positions: Range<Int>)

    private var bytes: [UInt8] = []
    private var runs: [Postings.Run] = []
    /// Where the runs of each finished term end among `runs`.
    private var termEnds: [Int] = []
    /// Where the runs of the segment that is being read start among `runs`.
    private var firstNewRun: Int = 0
    /// Where the bytes start that belong to no run yet.
    private var runStart: Int = 0
    /// That of the last record appended, or zero if the next must start a run.
    private var lastID: Int = 0

    var byteCount: Int { bytes.count }

    /// The postings of the only term.
    mutating func finish() -> Postings {
        if !runs.isEmpty { pad() }
        return Postings(bytes: bytes, runs: runs[...])
    }

    /// What follows belongs to another term. Thousands of short lists are cheapest in one piece of memory.
    mutating func endTerm() {
        termEnds.append(runs.count)
    }

    /// The postings of each term that was ended.
    mutating func finishTerms() -> [Postings] {
        pad()
        var start = 0
        return termEnds.map { end in
            defer { start = end }
            return Postings(bytes: bytes, runs: runs[start..<end])
        }
    }

    private var firstRunOfTerm: Int { termEnds.last ?? 0 }

    mutating func reserve(moreBytes count: Int) {
        bytes.reserveCapacity(bytes.count + count)
    }

    /// Takes a part of a doclist, as a page has it.
    mutating func append(doclist part: Slice<UnsafeBufferPointer<UInt8>>) {
        bytes.append(contentsOf: UnsafeBufferPointer(rebasing: part))
    }

    /// Call it before a record whose id is whole, and not a difference.
    mutating func endRun() {
        if bytes.count > runStart { runs.append(runStart..<bytes.count) }
        runStart = bytes.count
    }

    /// The ids must rise.
    mutating func append(id: Int, encoded positions: UnsafeBufferPointer<UInt8>) {
        guard !positions.isEmpty else { return }
        let start = lastID == 0 ? bytes.count : runs.removeLast().lowerBound
        bytes.appendVarint(id &- lastID)
        bytes.appendVarint(positions.count << 1)
        bytes += positions
        runs.append(start..<bytes.count)
        lastID = id
    }

    mutating func append(id: Int, positions: [Position]) {
        var encoded: [UInt8] = []
        var previous: Position = 0
        for position in positions {
            if position.column != previous.column {
                encoded.appendVarint(Posting.columnMarker)
                encoded.appendVarint(position.column)
                previous = Position(column: position.column, token: 0)
            }
            encoded.appendVarint(position.token - previous.token + Posting.distanceBias)
            previous = position
        }
        encoded.withUnsafeBufferPointer { append(id: id, encoded: $0) }
    }

    /// Lets what the segment that was just read says of an entry replace what the older ones said.
    mutating func endSegment() throws {
        endRun()
        if firstNewRun > firstRunOfTerm && firstNewRun < runs.count {
            pad()
            if try lastID(of: runs[firstNewRun - 1]) >= firstID(of: runs[firstNewRun]) { try overlayNewRuns() }
        }
        firstNewRun = runs.count
        runStart = bytes.count
    }

    /// Only the runs that they touch are written again.
    private mutating func overlayNewRuns() throws {
        let older = Array(runs[firstRunOfTerm..<firstNewRun])
        var changes = try records(in: Array(runs[firstNewRun...]))[...]
        runs.removeSubrange(firstRunOfTerm...)
        for (index, run) in older.enumerated() {
            let limit = index + 1 < older.count ? firstID(of: older[index + 1]) : .max
            let own = changes.prefix { $0.id < limit }
            changes = changes.dropFirst(own.count)
            if own.isEmpty {
                runs.append(run)
            } else {
                appendRun(of: Self.merged(try records(in: [run]), with: own))
            }
        }
    }

    private mutating func pad() {
        bytes += repeatElement(0, count: Postings.padding)
    }

    private func lastID(of run: Postings.Run) throws -> Int {
        try bytes.withUnsafeBufferPointer { try Postings.lastID(of: run, in: $0) }
    }

    private func firstID(of run: Postings.Run) -> Int {
        bytes.withUnsafeBufferPointer { Postings.firstID(of: run, in: $0) }
    }

    private func records(in runs: [Postings.Run]) throws -> [Record] {
        var records: [Record] = []
        try bytes.withUnsafeBufferPointer { bytes in
            for run in runs {
                var reader = RecordReader(run, in: bytes)
                while !reader.isAtEnd { records.append(try reader.next()) }
            }
        }
        return records
    }

    private static func merged(_ old: [Record], with changes: ArraySlice<Record>) -> [Record] {
        var merged: [Record] = []
        var next = 0
        for change in changes {
            while next < old.count && old[next].id <= change.id {
                if old[next].id < change.id { merged.append(old[next]) }
                next += 1
            }
            merged.append(change)
        }
        return merged + old[next...]
    }

    private mutating func appendRun(of records: [Record]) {
        var run = PostingsBuilder()
        bytes.withUnsafeBufferPointer { bytes in
            for record in records {
                run.append(id: record.id, encoded: UnsafeBufferPointer(rebasing: bytes[record.positions]))
            }
        }
        guard !run.bytes.isEmpty else { return }
        runs.append(bytes.count..<bytes.count + run.bytes.count)
        bytes += run.bytes
    }
}
