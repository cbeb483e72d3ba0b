import DaybookModel
import DaybookSQLite

/// Finds the text that was read in an entry's files. No queue keeps its old state, so whoever changes it does that
/// inside `SearchIndex.indexAgain`, or rebuilds the index.
package struct IndexedFileTexts {
    /// No file has a text unless the journal has this setting.
    package static let setting: String = "ocr"

    private let database: Database
    private let isOn: Bool

    package init(_ database: Database) throws {
        self.database = database
        isOn = try database.integer("SELECT 1 FROM settings WHERE key = ?", .text(Self.setting)) != nil
    }

    package func text(ofHash hash: String) throws -> String? {
        guard isOn else { return nil }
        return try database.first("SELECT text FROM files WHERE hash = ? AND text NOTNULL", .text(hash)) { $0.text(0) }
    }

    func completing(_ entry: RawEntry) throws -> RawEntry {
        guard isOn else { return entry }
        var whole = entry
        whole.fileTexts = try entry.metadata.withUnsafeBufferPointer(AttachedFile.hashes).compactMap(text)
        return whole
    }
}
