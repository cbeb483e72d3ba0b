/// Puts postings together, either from the doclists of several segments or from single entries.
struct PostingsBuilder {
    private struct Record {
        let id: Int
        let positions: Range<Int>
    }

    var bytes: [UInt8] = []
    private var runs: [Postings.Run] = []
    /// That of the last record appended, or zero if the next must start a run.
    private var lastID: Int = 0

    mutating func finish() -> Postings {
        if !runs.isEmpty { pad() }
        return Postings(bytes: bytes, runs: runs)
    }

    /// The ids must rise.
    mutating func append(id: Int, encoded positions: UnsafeBufferPointer<UInt8>) {
        guard !positions.isEmpty else { return }
        let runStart = lastID == 0 ? bytes.count : runs.removeLast().lowerBound
        bytes.appendVarint(id &- lastID)
        bytes.appendVarint(positions.count << 1)
        bytes += positions
        runs.append(runStart..<bytes.count)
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

    /// Lets what a newer segment says of an entry replace what the older ones said. Its runs are in `bytes` already.
    /// Only the runs that it touches are written again.
    mutating func overlay(_ newer: [Postings.Run]) throws {
        guard let firstNew = newer.first else { return }
        guard let lastOld = runs.last else { return runs = newer }
        pad()
        guard try records(in: [lastOld]).last?.id ?? 0 >= firstID(of: firstNew) else {
            runs += newer
            return
        }
        let older = runs
        var changes = try records(in: newer)[...]
        runs = []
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

    private func firstID(of run: Postings.Run) -> Int {
        bytes.withUnsafeBufferPointer { Postings.firstID(of: run, in: $0) }
    }

    private func records(in runs: [Postings.Run]) throws -> [Record] {
        var records: [Record] = []
        try bytes.withUnsafeBufferPointer { bytes in
            for run in runs {
                try Postings.forEachRecord(of: run, in: bytes) { records.append(Record(id: $0, positions: $1)) }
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
