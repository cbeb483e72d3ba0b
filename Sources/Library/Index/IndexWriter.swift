import DaybookSQLite
import DaybookSystem
import DaybookText

/// Puts entries into the index and takes them out, inside one write transaction. FTS5 wants the ids rising.
final class IndexWriter {
    private var index: IndexSnapshot
    /// A second thread uses it during a rebuild.
    private let cutter: Lock<EntryTokenizer> = Lock(EntryTokenizer())
    private let insert: String
    /// In the order of `Initials.letters`.
    private let initials: [PackedColumn]
    private let fileTexts: IndexedFileTexts

    init(_ index: IndexSnapshot) throws {
        self.index = index
        fileTexts = try IndexedFileTexts(index.database)
        initials = Initials.letters.map(index.initials)
        let places = Column.allCases.map { _ in "?" }.joined(separator: ", ")
        insert = "INSERT INTO \(index.schema).search(search, rowid, \(Column.names)) VALUES(?, ?, \(places))"
    }

    func add(_ entry: RawEntry) throws {
        try add(cut(entry))
    }

    /// A second thread cuts each batch while this one gives the batch before to FTS5.
    func addEveryEntry(progress: SearchIndex.Progress) throws {
        let total = try index.database.integer("SELECT count(*) FROM entries") ?? 0
        var batch: [RawEntry] = []
        var batchSize = 0
        var ready: [CutEntry] = []
        try index.database.each(RawEntry.selectEntries + " ORDER BY id") { row in
            batch.append(try fileTexts.completing(RawEntry(entry: row)))
            batchSize += row.borrowed(1).count + 100
            guard batchSize >= 1 << 20 else { return }
            let cutting = try Worker { [cutter, batch] in cutter.update { batch.map($0.cut) } }
            try ready.forEach(add)
            ready = try cutting.wait()
            batch = []
            batchSize = 0
            progress(Double(index.state.entries) / Double(max(total, 1)))
        }
        try ready.forEach(add)
        try batch.forEach(add)
    }

    /// FTS5 needs the text as it was indexed, to find its terms.
    func remove(_ entry: RawEntry) throws {
        let length = try index.lengths.set(0, for: entry.id)
        guard length > 0 else { return }
        let cut = try cut(entry)
        try send(.text("delete"), cut)
        for count in cut.initials { try initials[count.letterIndex].set(0, for: entry.id) }
        if DateAndStar(bits: try index.stamps.set(0, for: entry.id)).isExcluded { index.state.excluded -= 1 }
        index.state.entries -= 1
        index.state.words -= Int(length) - 1
    }

    func finish(languages: [Language]) throws {
        try index.vocabulary.add(cutter.update { $0.terms.terms }, languages: index.state.languages)
        let missing = languages.filter { !index.state.languages.contains($0) }
        if !missing.isEmpty {
            try index.vocabulary.addStems(of: index.vocabulary.terms(on: .spellings), languages: missing)
            index.state.languages += missing
        }
        try index.lengths.save()
        try index.stamps.save()
        for column in initials { try column.save() }
        try index.state.save(index.database, schema: index.schema)
    }

    private func cut(_ entry: RawEntry) throws -> CutEntry {
        let whole = try fileTexts.completing(entry)
        return cutter.update { $0.cut(whole) }
    }

    private func add(_ entry: CutEntry) throws {
        try send(.null, entry)
        try index.lengths.set(entry.length, for: entry.id)
        try index.stamps.set(entry.stamp.bits, for: entry.id)
        for count in entry.initials { try initials[count.letterIndex].set(Int64(count.frequency), for: entry.id) }
        index.state.entries += 1
        if entry.stamp.isExcluded { index.state.excluded += 1 }
        index.state.words += Int(entry.length) - 1
    }

    private func send(_ command: Value, _ entry: CutEntry) throws {
        let columns = entry.columns
        try index.database.run(
            insert, command, .integer(entry.id), .blob(columns[0]), .blob(columns[1]), .blob(columns[2]),
            .blob(columns[3]), .blob(columns[4]))
    }
}
