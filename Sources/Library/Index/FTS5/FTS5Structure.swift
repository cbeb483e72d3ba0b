/// FTS5's record of its segments: sorted runs of terms, kept in levels with the newest on level 0.
///
///     cookie (4 bytes)  levels  segments  writes
///     for each level:   segments being merged  segments
///     for each segment: id  first page  last page
struct FTS5Structure {
    struct Segment {
        let id: Int
        let firstPage: Int
        let lastPage: Int

        var pageCount: Int { max(lastPage - firstPage, 0) + 1 }
    }

    /// The version in `search_config` whose records and pages this folder describes.
    static let knownVersion: Int = 4
    /// The row of `search_data` that holds the record.
    static let row: Int = 10
    /// It changes with FTS5's settings, and says nothing of the segments.
    static let cookieSize: Int = 4

    private let cookie: [UInt8]
    private var writeCount: Int = 0
    /// Within a level the oldest segment comes first.
    private var levels: [[Segment]] = []

    init(record: [UInt8]) throws {
        cookie = Array(record.prefix(Self.cookieSize))
        try record.withUnsafeBufferPointer { bytes in
            var reader = VarintReader(bytes, at: Self.cookieSize)
            let levelCount = reader.nextCount()
            let segmentCount = reader.nextCount()
            writeCount = reader.next() & .max
            while levels.count < levelCount && !reader.ranOver { levels.append(Self.readLevel(&reader)) }
            guard !reader.ranOver, oldestFirst.count == segmentCount else { throw IndexError.damaged }
        }
    }

    var oldestFirst: [Segment] { levels.reversed().flatMap { $0 } }

    /// Lifts all segments to the level that their size deserves. FTS5 leaves a fresh build on level 0, where
    /// the next few small writes would each set off a rewrite of the whole index.
    mutating func promoteSegments(fanOut: Int) {
        let segments = oldestFirst
        var pages = segments.reduce(0) { $0 + $1.lastPage }
        levels = [[]]
        while pages > 0 {
            levels.append([])
            pages /= fanOut
        }
        levels.append(segments)
    }

    var record: [UInt8] {
        var numbers = [levels.count, oldestFirst.count, writeCount]
        for level in levels {
            let beingMerged = 0
            numbers += [beingMerged, level.count]
            for segment in level { numbers += [segment.id, segment.firstPage, segment.lastPage] }
        }
        var record = cookie
        for number in numbers { record.appendVarint(number) }
        return record
    }

    private static func readLevel(_ reader: inout VarintReader) -> [Segment] {
        _ = reader.next()
        let count = reader.nextCount()
        var segments: [Segment] = []
        while segments.count < count && !reader.ranOver {
            segments.append(
                Segment(id: reader.next() & 0xFFFF, firstPage: reader.nextCount(), lastPage: reader.nextCount()))
        }
        return segments
    }
}
