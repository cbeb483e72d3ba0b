import DaybookModel
import DaybookSQLite
import DaybookStore
import DaybookText
import Support
import Testing

@testable import DaybookIndex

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
            case 0 where id > 0: try bench.journal.moveToTrash([id])
            case 1 where id > 0, 2 where id > 0: try bench.edit(id, text(30))
            default: _ = try bench.journal.add(Entry(text(30), title: text(4), tags: [random.pick(words)]))
            }
            // Positions that fill several pages, and ids that need the longest varints.
            if step % 40 == 5 { try bench.add(String(repeating: "heron ", count: 2 * pageSize + 200) + text(9)) }
            if step % 40 == 20 { try bench.outside("INSERT INTO entries(id, body) VALUES(\(1 << (step + 1)), 'a b')") }
            guard step % 9 == 0 else { continue }
            try bench.journal.withCurrentIndex { index in
                mostSegments = max(mostSegments, try FTS5Structure(database, schema: "main").oldestFirst.count)
                var expected: [Term: [[Int]]] = [:]
                try database.each("SELECT term, doc, col, offset FROM instances") { row in
                    let column = Column.allCases.map(\.name).firstIndex(of: row.text(2)) ?? -1
                    expected[row.bytes(0), default: []].append([row.integer(1), column, row.integer(3)])
                }
                let reader = try index.postingsReader()
                for term in Set(expected.keys).union((words + ["", "0", "aa", "her", "zz"]).map { Term($0.utf8) }) {
                    let postings = try reader.postings(of: term)
                    var found: [[Int]] = []
                    for (offset, id) in postings.ids.enumerated() {
                        postings.positions(at: offset) { found.append([id, $0.column, Int($0 & 0xFFF_FFFF)]) }
                    }
                    #expect(found == expected[term] ?? [], "\(String(utf8: term)) at step \(step)")
                    #expect(postings.ids == Set(found.map { $0[0] }).sorted())
                    let weights = postings.frequencies(weights: ColumnWeights { Float($0.rawValue + 1) }).reduce(0, +)
                    #expect(Int(weights) == found.reduce(0) { $0 + $1[1] + 1 })
                }
            }
        }
        #expect(mostSegments >= 5)
        try bench.expectSound()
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
        func terms(_ shelf: Vocabulary.Shelf, _ key: String) throws -> [String] {
            try bench.journal.withCurrentIndex { try $0.vocabulary.terms(on: shelf, key: Term(key.utf8)) }.map {
                String(utf8: $0)
            }
        }
        #expect(try terms(.spellings, "cafe") == ["cafe", "café"])
        #expect(try terms(.stems(.english), "walk") == ["walked", "walking"])
        #expect(try terms(.tags, "#dusk") == ["#dusk"])
    }

    @Test func packedColumnKeepsValuesAcrossChunks() throws {
        let bench = try Bench()
        let database = try bench.journal.database
        let ids = [1, 1023, 1024, 1025, 5000, 1 << 62]
        let written = PackedColumn<Int64>(database, table: "entry_stamps")
        for id in ids { try written.set(Int64(-id), for: id) }
        #expect(try written.set(0, for: 1025) == -1025)
        try written.save()
        let read = PackedColumn<Int64>(database, table: "entry_stamps")
        #expect(try read.map([5000, 1, 3000, 1025, 1 << 62]) { $1 } == [-5000, -1, 0, 0, -1 << 62])
        #expect(try read.ids { $0 < -1 } == [1023, 1024, 5000, 1 << 62])
    }
}
