import Model
import SQLite
import Text

/// Puts entries into the index and takes them out, inside one write transaction. FTS5 wants the ids rising.
struct IndexWriter {
    /// What `add` expects of a row.
    static let columns: String = "id, body, title, tags, date, starred"

    private var index: IndexSnapshot
    private let bridge: TokenizerBridge
    private let insert: String

    init(_ index: IndexSnapshot, bridge: TokenizerBridge) {
        self.index = index
        self.bridge = bridge
        bridge.terms = TermTable()
        insert =
            "INSERT INTO \(index.schema).search(search, rowid, body, title, tags, tag_keys) VALUES(?, ?, ?, ?, ?, ?)"
    }

    mutating func add(_ row: Row) throws {
        let id = row.integer(0)
        bridge.wordCount = 0
        try send(.null, id: id, IndexedText(row, from: 1))
        let length = IndexedText.storedLength(words: bridge.wordCount)
        try index.lengths.set(length, for: id)
        try index.stamps.set(
            Stamp(date: EntryDate(stored: row.borrowed(4)), isStarred: row.integer(5) != 0).bits, for: id)
        index.state.entries += 1
        index.state.words += Int(length) - 1
    }

    /// The row holds the id, and the body, title and tags as they were indexed: FTS5 cuts them again to find their terms.
    mutating func remove(_ row: Row) throws {
        let id = row.integer(0)
        let length = try index.lengths.set(0, for: id)
        guard length > 0 else { return }
        try send(.text("delete"), id: id, IndexedText(row, from: 1))
        try index.stamps.set(0, for: id)
        index.state.entries -= 1
        index.state.words -= Int(length) - 1
    }

    mutating func finish(languages: [Language]) throws {
        try index.vocabulary.add(bridge.terms.terms, languages: index.state.languages)
        bridge.terms = TermTable()
        let missing = languages.filter { !index.state.languages.contains($0) }
        if !missing.isEmpty {
            try index.vocabulary.addStems(of: index.vocabulary.terms(on: .spellings), languages: missing)
            index.state.languages += missing
        }
        try index.lengths.save()
        try index.stamps.save()
        try index.state.save(index.database, schema: index.schema)
    }

    private func send(_ command: Value, id: Int, _ text: IndexedText) throws {
        try text.withColumns { columns in
            try index.database.run(
                insert, command, .integer(id), .borrowed(columns[0]), .borrowed(columns[1]), .borrowed(columns[2]),
                .borrowed(columns[3]))
        }
    }
}
