import DaybookSQLite
import DaybookText

/// The one row that says how the index was built and how much it holds.
package struct IndexState {
    /// Raise it with any change to the index's tables or to what their bytes mean.
    private static let layoutVersion: Int = 2

    /// Everything that decides which terms a text has. A search can compare it without loading ICU.
    package static var currentFingerprint: String {
        "layout \(layoutVersion), rules \(Tokenizer.rulesVersion), ICU \(ICU.builtVersion)"
    }

    package var fingerprint: String = currentFingerprint
    /// The ICU that was installed at the time, which writers compare too.
    var loadedICU: String
    /// Those whose stems are in the vocabulary.
    var languages: [Language]
    package var entries: Int = 0
    package var words: Int = 0

    static func read(_ database: Database, schema: String) throws -> IndexState? {
        try database.first("SELECT fingerprint, icu, languages, entries, words FROM \(schema).index_state") { row in
            IndexState(
                fingerprint: row.text(0), loadedICU: row.text(1),
                languages: row.text(2).split(separator: ",").compactMap { Language(code: String($0)) },
                entries: row.integer(3) & 0xFF_FFFF_FFFF, words: row.integer(4) & 0xFFFF_FFFF_FFFF)
        }
    }

    func save(_ database: Database, schema: String) throws {
        try database.run(
            "REPLACE INTO \(schema).index_state(rowid, fingerprint, icu, languages, entries, words) VALUES(1, ?, ?, ?, ?, ?)",
            .text(fingerprint), .text(loadedICU), .text(languages.map(\.code).joined(separator: ",")),
            .integer(entries), .integer(words))
    }
}
