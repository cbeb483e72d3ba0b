import DaybookSQLite
import DaybookSystem

/// FTS5's record of its segments: sorted runs of terms, kept in levels with the newest on level 0.
struct FTS5Structure {
    struct Segment {
        let id: Int
        let firstPage: Int
        let lastPage: Int
    }

    private let cookie: [UInt8]
    private let writeCount: Int
    /// Within a level the oldest segment comes first.
    private var levels: [[Segment]] = []

    init(_ database: Database, schema: String) throws {
        let record = try database.first("SELECT block FROM \(schema).search_data WHERE id = 10") { $0.bytes(0) } ?? []
        var (levels, isSound) = ([[Segment]](), false)
        writeCount = record.withUnsafeBufferPointer { bytes in
            var reader = VarintReader(bytes, at: 4)
            let (levelCount, segmentCount, writeCount) = (reader.nextCount(), reader.nextCount(), reader.next())
            while levels.count < levelCount && !reader.ranOver {
                _ = reader.next()
                let count = min(reader.nextCount(), bytes.count)
                levels.append(
                    (0..<count).map { _ in
                        Segment(id: reader.next() & 0xFFFF, firstPage: reader.nextCount(), lastPage: reader.nextCount())
                    })
            }
            isSound = !reader.ranOver && levels.joined().count == segmentCount
            return writeCount
        }
        guard isSound else { throw IndexError.damaged }
        cookie = Array(record.prefix(4))
        self.levels = levels
    }

    var oldestFirst: [Segment] { levels.reversed().flatMap { $0 } }

    /// Lifts all segments to the level that their size deserves. FTS5 leaves a fresh build on level 0, where
    /// the next few small writes would each set off a rewrite of the whole index.
    mutating func settle(fanOut: Int) {
        let segments = oldestFirst
        var pages = segments.reduce(0) { $0 + $1.lastPage }
        levels = [[]]
        while pages > 0 {
            levels.append([])
            pages /= fanOut
        }
        levels.append(segments)
    }

    func save(_ database: Database, schema: String) throws {
        var record = cookie
        for value in [levels.count, levels.joined().count, writeCount] { record.appendVarint(value) }
        for level in levels {
            for value in [0, level.count] + level.flatMap({ [$0.id, $0.firstPage, $0.lastPage] }) {
                record.appendVarint(value)
            }
        }
        try database.run("UPDATE \(schema).search_data SET block = ? WHERE id = 10", .blob(record))
    }
}

extension Problem {
    package static let damagedIndex: Problem = Problem(
        "The search index is damaged. Your entries do not depend on it.", next: "To rebuild it, run: daybook reindex",
        kind: .damaged)
}
