import DaybookModel
import DaybookSQLite
import DaybookText
import Foundation
import Support
import Testing

@testable import DaybookIndex
@testable import DaybookStore

/// Our own readers of the index, against FTS5's and against plain collections.
struct IndexReadingTests {
    @Test(arguments: [64, 4050]) func postingsAreThoseThatFTS5Reads(pageSize: Int) throws {
        let bench = try Bench("heron")
        let database = try bench.journal.database
        try database.execute("INSERT INTO search(search, rank) VALUES('pgsz', \(pageSize)), ('crisismerge', 12)")
        try database.execute("CREATE VIRTUAL TABLE temp.instances USING fts5vocab(main, search, instance)")
        var random = Seeded(pageSize)
        let words = ["a", "ab", "abc", "abd", "b", "heron", "herons", "möwe", "猫"] + (0..<40).map { "w\($0)" }
        func text(_ most: Int) -> String { (0..<random.int(0..<most)).map { _ in random.pick(words) + " " }.joined() }
        var mostSegments = 0
        for step in 1...90 {
            let id = random.pick(try bench.journal.ids(newestFirst: true) + [0])
            switch random.int(0..<6) {
            case 0 where id > 0: try bench.journal.trash.add([id])
            case 1 where id > 0, 2 where id > 0: try bench.edit(id, text(30))
            default: _ = try bench.journal.add(Entry(text(30), title: text(4), tags: [random.pick(words)]))
            }
            // Positions that fill several pages, and ids that need the longest varints.
            if step % 40 == 5 { try bench.add(String(repeating: "heron ", count: 2 * pageSize + 200) + text(9)) }
            if step % 40 == 20 { try bench.outside("INSERT INTO entries(id, body) VALUES(\(1 << (step + 1)), 'a b')") }
            guard step % 9 == 0 else { continue }
            try bench.journal.withCurrentIndex { index in
                mostSegments = max(mostSegments, try FTS5Structure(record: index.state.structure).oldestFirst.count)
                var expected: [Term: [[Int]]] = [:]
                try database.each("SELECT term, doc, col, offset FROM instances") { row in
                    let column = Column.allCases.map(\.name).firstIndex(of: row.text(2)) ?? -1
                    expected[row.bytes(0), default: []].append([row.integer(1), column, row.integer(3)])
                }
                var unknownFormat = index
                unknownFormat.state.formatVersion = 99
                let terms = Set(expected.keys).union((words + ["", "0", "aa", "her", "zz"]).map { Term($0.utf8) })
                // In order a reader keeps its place, and out of order it must find it again.
                let rising = terms.sorted { $0.lexicographicallyPrecedes($1) }
                for (snapshot, terms) in [(index, rising + rising.shuffled(using: &random)), (unknownFormat, rising)] {
                    let reader = try snapshot.postingsReader()
                    for term in terms {
                        try expect(reader.postings(of: term), toBe: expected[term] ?? [], "\(term) at step \(step)")
                    }
                    var rest = terms[...]
                    while !rest.isEmpty {
                        for postings in try reader.postings(ofFirst: rest, byteCount: 900) {
                            try expect(postings, toBe: expected[rest.removeFirst()] ?? [], "a batch at step \(step)")
                        }
                    }
                }
            }
        }
        #expect(mostSegments >= 5)
        try bench.expectSound()
    }

    /// Each instance is an id, a column and a token.
    private func expect(_ postings: Postings, toBe instances: [[Int]], _ place: Comment) throws {
        var found: [[Int]] = []
        var weighted: Float = 0
        try postings.forEach { posting in
            try posting.forEachPosition { found.append([posting.id, $0.column, $0.token]) }
            weighted += try posting.frequency(ColumnWeights { Float($0.rawValue + 1) })
        }
        #expect(found == instances, place)
        #expect(try postings.ids() == Set(found.map { $0[0] }).sorted(), place)
        var idsOfPieces: [Int] = []
        try postings.forEachPiece(ofBytes: 100) { idsOfPieces += try $0.ids() }
        #expect(try idsOfPieces == postings.ids(), place)
        try expectSkipping(in: postings, place)
        #expect(Int(weighted) == found.reduce(0) { $0 + $1[1] + 1 }, place)
    }

    /// The bitmap wants every fourth of the first 64 ids, and says nothing of the others.
    private func expectSkipping(in postings: Postings, _ place: Comment) throws {
        func isWanted(_ id: Int) -> Bool { id >= 64 || id % 4 == 0 }
        var given: [Int] = []
        let count = try [0x1111_1111_1111_1111 as UInt64].withUnsafeBufferPointer { bitmap in
            try postings.forEach(inRunsWhere: { _ in true }, bitmap: bitmap) { given.append($0.id) }
        }
        let all = try postings.ids()
        #expect(count == all.count && given.filter(isWanted) == all.filter(isWanted), place)
    }

    @Test(arguments: [0, 1, 127, 128, 16383, 16384, 1 << 55, 1 << 56 - 1, 1 << 56, 1 << 57 + 200, Int.max])
    func varintsAreReadAsWritten(value: Int) {
        var bytes: [UInt8] = []
        bytes.appendVarint(value)
        bytes.withUnsafeBufferPointer {
            var reader = VarintReader($0)
            #expect(reader.next() == value && reader.isAtEnd && !reader.ranOver)
        }
    }

    @Test func positionsThatDoNotRiseAreDamage() throws {
        var builder = PostingsBuilder()
        [UInt8]([1, 2, 5, 1, 1, 5]).withUnsafeBufferPointer { builder.append(id: 1, encoded: $0) }
        #expect(throws: IndexError.damaged) { try builder.finish().forEach { try $0.forEachPosition { _ in } } }
    }

    @Test func segmentsThatAnotherProgramMergedAreRebuiltUnasked() throws {
        let bench = try Bench("heron", "otter")
        try bench.add("heron again")
        try bench.journal.database.execute("INSERT INTO search(search) VALUES('optimize')")
        #expect(try bench.find("zebra") == [])
        try bench.journal.database.execute("INSERT INTO search(search, rowid, body) VALUES(NULL, 99, 'stray')")
        try bench.add("a third heron")
        #expect(try bench.find("heron").sorted() == [1, 3, 4])
        try bench.expectSound()
    }

    @Test func anIndexIsBuiltWhenOnlyFTS5MayWriteItsTables() throws {
        let bench = try Bench("heron")
        // Swift cannot import a variadic function.
        typealias Configure = @convention(c) (OpaquePointer, Int32, Int32, UnsafeMutablePointer<Int32>?) -> Int32
        let configure = unsafeBitCast(try #require(dlsym(nil, "sqlite3_db_config")), to: Configure.self)
        let defensive: Int32 = 1010
        try #require(configure(bench.journal.database.handle, defensive, 1, nil) == 0)
        _ = try bench.journal.repair.reindex()
        try bench.add("another heron")
        #expect(try bench.find("heron").sorted() == [1, 2])
        #expect(try bench.journal.database.integer("SELECT v FROM search_config WHERE k = 'automerge'") == 4)
    }

    @Test func idsFarApartTakeLittleRoom() throws {
        let bench = try Bench("heron")
        let rows = (1...50).map { "(\($0 * 700 + 5), 'heron')" }.joined(separator: ", ")
        try bench.outside("INSERT INTO entries(id, body) VALUES \(rows), (9000000000000000000, 'heron')")
        #expect(try bench.find("heron").count == 52)
        #expect(try bench.find("-otter").count == 52)
        #expect(try bench.journal.database.integer("SELECT sum(length(packed)) FROM entry_stamps") == 52 * 10)
    }

    @Test func vocabularyFindsWhatWasAddedInAnyOrder() throws {
        let bench = try Bench()
        var random = Seeded(1)
        var known: Set<String> = []
        try bench.journal.withCurrentIndex { index in
            for _ in 0..<8 {
                let words = Set(
                    (0..<250).map { _ in (0...random.int(0..<12)).map { _ in random.pick(["a", "b", "c"]) }.joined() })
                try index.vocabulary.add(words.map { Term($0.utf8) }, languages: [])
                known.formUnion(words)
            }
            try #require(try index.database.integer("SELECT count(*) FROM vocabulary") ?? 0 >= 3)
            for prefix in ["", "a", "b", "bc", "ccc", "d"] {
                let terms = try index.vocabulary.terms(on: .spellings, keyPrefix: Term(prefix.utf8))
                #expect(terms.map { String(utf8: $0) } == known.filter { $0.hasPrefix(prefix) }.sorted())
            }
        }
    }

    @Test func vocabularyFilesTermsByPlainSpellingStemAndTag() throws {
        let bench = try Bench("café cafe walked walking #dusk")
        func terms(_ section: Vocabulary.Section, _ key: String) throws -> [String] {
            try bench.journal.withCurrentIndex { try $0.vocabulary.terms(on: section, key: Term(key.utf8)) }.map {
                String(utf8: $0)
            }
        }
        #expect(try terms(.spellings, "cafe") == ["cafe", "café"])
        #expect(try terms(.stems(.english), "walk") == ["walked", "walking"])
        #expect(try terms(.tags, "#dusk") == ["#dusk"])
    }

    @Test func aChunkOfSmallLengthsIsStoredNarrowAndWidensForALargeOne() throws {
        let bench = try Bench()
        let database = try bench.journal.database
        var expected = (0..<1000).map { Int64($0 * 65) }
        func column() -> PackedColumn { PackedColumn(database, table: "entry_lengths", width: .four) }
        let first = column()
        for id in expected.indices { try first.set(expected[id], for: id) }
        try first.save()
        for (value, size) in [(Int64(65_535), 2000), (65_536, 4000), (3, 2000)] {
            let written = column()
            #expect(try written.set(value, for: 7) == expected[7])
            try written.save()
            expected[7] = value
            #expect(try column().map(Array(expected.indices)) { $1 } == expected)
            #expect(try database.integer("SELECT length(packed) FROM entry_lengths") == size)
        }
    }

    @Test func packedColumnKeepsValuesInListedAndFullChunks() throws {
        let bench = try Bench()
        let database = try bench.journal.database
        var random = Seeded(2)
        var expected: [Int: Int64] = [:]
        for _ in 0..<6 {
            let written = PackedColumn(database, table: "entry_stamps", width: .eight)
            for _ in 0..<200 {
                let id = random.pick([random.int(900..<2000), random.int(1..<9000), 1 << 62 + random.int(0..<9)])
                let value = Int64(random.int(-2..<3)) << 40
                #expect(try written.set(value, for: id) == expected[id] ?? 0)
                expected[id] = value
            }
            try written.save()
            let read = PackedColumn(database, table: "entry_stamps", width: .eight)
            let ids = Array(expected.keys) + [20_000, 8999]
            #expect(try read.map(ids) { $1 } == ids.map { expected[$0] ?? 0 })
            #expect(try read.ids { $0 < 0 } == expected.filter { $1 < 0 }.keys.sorted())
        }
        #expect(try database.integer("SELECT count(*) FROM entry_stamps WHERE length(packed) = 8000") == 1)
    }
}
