import DaybookIndex
import DaybookModel
import DaybookSQLite

/// The text that was read in a journal's pictures and PDFs. It is searched, and is no part of any version.
package struct FileTexts {
    let journal: Journal

    private var database: Database { journal.database }

    package func isOn() throws -> Bool { try journal.settings.value(of: IndexedFileTexts.setting) != nil }

    package func turnOn() throws { try journal.settings.set(IndexedFileTexts.setting, to: "on") }

    /// Erases all that was read.
    package func turnOff(progress: (Double) -> Void) throws {
        guard try isOn() else { return }
        try journal.erasing(progress: progress) {
            try journal.settingsTable.set(IndexedFileTexts.setting, to: nil)
            try database.execute("UPDATE files SET (languages, text) = (NULL, NULL)")
        }
    }

    /// Nil if it has not been read, or has none.
    package func text(of file: AttachedFile) throws -> String? {
        try journal.reading { try IndexedFileTexts(database).text(ofHash: file.hash) }
    }

    /// The hashes of the files that were read in just these languages, with or without finding text.
    package func hashesRead(in languages: String) throws -> Set<String> {
        try journal.reading {
            Set(try database.all("SELECT hash FROM files WHERE languages = ?", .text(languages)) { $0.text(0) })
        }
    }

    /// Saves texts by the hashes of their files, unless reading was turned off meanwhile.
    package func save(_ texts: [String: String], languages: String) throws {
        try journal.transaction {
            guard try isOn() else { return }
            var ids: Set<Int> = []
            try journal.fileTable.forEachVersionWithFiles { id, metadata in
                if AttachedFile.hashes(in: metadata).contains(where: { texts[$0] != nil }) { ids.insert(id) }
            }
            try journal.blamingIndex {
                try journal.index.indexAgain(ids.sorted(), languages: journal.settings.languages()) {
                    for (hash, text) in texts {
                        try database.run(
                            "UPDATE files SET (languages, text) = (?, nullif(?, '')) WHERE hash = ?", .text(languages),
                            .text(text), .text(hash))
                    }
                }
            }
        }
    }
}

extension Journal {
    package var fileTexts: FileTexts { FileTexts(journal: self) }
}
