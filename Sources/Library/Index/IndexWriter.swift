import DaybookSQLite
import DaybookSystem
import DaybookText

/// Puts entries into the index and takes them out, inside one write transaction. FTS5 wants the ids rising.
final class IndexWriter {
    private var index: IndexSnapshot
    private let cutter: EntryTokenizer = EntryTokenizer()
    private let insert: String

    init(_ index: IndexSnapshot) {
        self.index = index
        let places = Column.allCases.map { _ in "?" }.joined(separator: ", ")
        insert = "INSERT INTO \(index.schema).search(search, rowid, \(Column.names)) VALUES(?, ?, \(places))"
    }

    func add(_ entry: RawEntry) throws {
        try add(cutter.cut(entry))
    }

    /// A second thread cuts each batch while this one gives the batch before to FTS5.
    func addEveryEntry(progress: SearchIndex.Progress) throws {
        let total = try index.database.integer("SELECT count(*) FROM entries") ?? 0
        var (batch, size) = ([RawEntry](), 0)
        var ready: [CutEntry] = []
        try index.database.each("SELECT \(RawEntry.columns) FROM entries ORDER BY id") { row in
            batch.append(RawEntry(entry: row))
            size += row.borrowed(1).count + 100
            guard size >= 1 << 20 else { return }
            var next: [CutEntry] = []
            let cutting = try Background { [cutter, batch] in next = batch.map(cutter.cut) }
            try ready.forEach(add)
            cutting.wait()
            (ready, batch, size) = (next, [], 0)
            progress(Double(index.state.entries) / Double(max(total, 1)))
        }
        try (ready + batch.map(cutter.cut)).forEach(add)
    }

    /// FTS5 needs the text as it was indexed, to find its terms.
    func remove(_ entry: RawEntry) throws {
        let length = try index.lengths.set(0, for: entry.id)
        guard length > 0 else { return }
        try send(.text("delete"), cutter.cut(entry))
        try index.stamps.set(0, for: entry.id)
        index.state.entries -= 1
        index.state.words -= Int(length) - 1
    }

    func finish(languages: [Language]) throws {
        try index.vocabulary.add(cutter.terms.terms, languages: index.state.languages)
        let missing = languages.filter { !index.state.languages.contains($0) }
        if !missing.isEmpty {
            try index.vocabulary.addStems(of: index.vocabulary.terms(on: .spellings), languages: missing)
            index.state.languages += missing
        }
        try index.lengths.save()
        try index.stamps.save()
        try index.state.save(index.database, schema: index.schema)
    }

    private func add(_ entry: CutEntry) throws {
        try send(.null, entry)
        try index.lengths.set(entry.length, for: entry.id)
        try index.stamps.set(entry.stamp.bits, for: entry.id)
        index.state.entries += 1
        index.state.words += Int(entry.length) - 1
    }

    private func send(_ command: Value, _ entry: CutEntry) throws {
        let columns = entry.columns
        try index.database.run(
            insert, command, .integer(entry.id), .blob(columns[0]), .blob(columns[1]), .blob(columns[2]),
            .blob(columns[3]), .blob(columns[4]))
    }
}
