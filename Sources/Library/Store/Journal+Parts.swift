import DaybookModel
import DaybookText

extension Journal {
    /// What a journal's entries are.
    package enum Part: Sendable {
        case entries, trash
        /// Each entry that was once worded otherwise, in its earlier wording.
        case history
    }

    package var part: Part { configuration.part }

    /// Opens the trash or the history as a journal of its own, which can be searched and not changed. Its entries have
    /// their real ids. They and their index lie in memory, in temporary tables that hide those of the file.
    package func opening(_ part: Part) throws -> Journal {
        guard part != self.part else { return self }
        var configuration = configuration.forCopy(through: vfs)
        configuration.part = part
        let opened = try Journal(path: path, opening: .readOnly, configuration: configuration)
        try opened.entryTable.createInMemory()
        try IndexQueue(database: opened.database).markFileIndexAsStale()
        try reading {
            if part == .trash { return try trashTable.forEach { _ = try opened.entryTable.insertUnchecked($0.entry) } }
            for id in try historyTable.ids() {
                if let entry = try earlierWording(of: id) { _ = try opened.entryTable.insertUnchecked(entry) }
            }
        }
        try opened.index.buildPrivately(languages: settings.languages())
        return opened
    }

    /// The last version with other words than the current one, followed by the lines that only still earlier ones had.
    private func earlierWording(of id: Int) throws -> Entry? {
        let current = try stored(id)?.entry
        let versions = try historyTable.versions(of: id).map(\.entry).filter { version in
            version.title != current?.title || version.body != current?.body
                || version.storedMetadata != current?.storedMetadata
        }
        guard var wording = versions.last else { return nil }
        func lines(of entry: Entry) -> [Substring] {
            [entry.title[...]] + entry.body.split(whereSeparator: \.isNewline)
        }
        var seen = Set(lines(of: wording) + [""])
        for version in versions.dropLast().reversed() {
            let lost = lines(of: version).filter { seen.insert($0).inserted }
            if !lost.isEmpty { wording.body += "\n\n" + lost.joined(separator: "\n") }
        }
        return wording
    }
}
