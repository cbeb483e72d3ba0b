import DaybookSQLite
import DaybookText

/// The one row that says how the index was built and how much it holds, and what FTS5 says of itself.
package struct IndexState {
    /// Raise it with any change to the index's tables, to what their bytes mean, or to the terms of a tag or field.
    private static let layoutVersion: Int = 7

    /// Everything that decides which terms a text has.
    package static var currentFingerprint: String {
        "layout \(layoutVersion), rules \(Tokenizer.rulesVersion), ICU \(ICU.version)"
    }

    package var fingerprint: String = currentFingerprint
    /// Those whose stems are in the vocabulary.
    package internal(set) var languages: [Language]
    package var entries: Int = 0
    package var words: Int = 0
    /// How many entries rank last. Most journals have none, and their searches need not look for any.
    package var excluded: Int = 0
    /// FTS5's structure record.
    var structure: [UInt8] = []
    var formatVersion: Int = 0
    /// The number of rows in the index's other tables, and the structure, as our last write left them.
    var rowCounts: String = ""

    static func read(_ database: Database, schema: String) throws -> IndexState? {
        // Earlier layouts lack the last column.
        let select = """
            SELECT (SELECT block FROM \(schema).search_data WHERE id = \(FTS5Structure.row)), \
            (SELECT v FROM \(schema).search_config WHERE k = 'version'), * FROM \(schema).index_state
            """
        return try database.first(select) { row in
            IndexState(
                fingerprint: row.text(2),
                languages: row.text(3).split(separator: ",").compactMap { Language(code: String($0)) },
                entries: row.integer(4) & 0xFF_FFFF_FFFF, words: row.integer(5) & 0xFFFF_FFFF_FFFF,
                excluded: row.columnCount > 7 ? row.integer(7) & 0xFF_FFFF_FFFF : 0, structure: row.bytes(0),
                formatVersion: row.integer(1), rowCounts: row.text(6))
        }
    }

    func save(_ database: Database, schema: String) throws {
        try database.run(
            "REPLACE INTO \(schema).index_state(rowid, fingerprint, languages, entries, words, excluded) "
                + "VALUES(1, ?, ?, ?, ?, ?)",
            .text(fingerprint), .text(languages.map(\.code).joined(separator: ",")),
            .integer(entries), .integer(words), .integer(excluded))
    }

    /// Whether another program has merged FTS5's segments since, as a newer shell's `optimize` does. It may have left
    /// them in any state, and a rebuild is the one sure way back.
    var wasRearranged: Bool {
        let isUnchanged = rowCounts.utf8.reversed().starts(with: structureInHex.reversed())
        return !isUnchanged && (try? FTS5Structure(record: structure))?.oldestFirst.isEmpty == false
    }

    /// The structure as `rowCounts` has it at its end.
    private var structureInHex: [UInt8] {
        let digits = Array("0123456789ABCDEF".utf8)
        var text = [UInt8(ascii: " ")]
        for byte in structure.dropFirst(FTS5Structure.cookieSize) {
            text.append(digits[Int(byte >> 4)])
            text.append(digits[Int(byte & 0xF)])
        }
        return text
    }
}
