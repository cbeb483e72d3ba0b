import DaybookAttachments
import DaybookEncryption
import DaybookModel
import DaybookSQLite
import DaybookSystem
import DaybookText

/// What a rescue saved.
package struct RescueReport: Equatable, Sendable {
    package var entries: Int = 0
    package var trashed: Int = 0
    package var versions: Int = 0
    /// Entries whose text ends early, since the rest lay on a damaged page.
    package var cutShortIDs: [Int] = []
    /// Entries of which only an earlier version was found.
    package var fromHistoryIDs: [Int] = []
    /// How many entries the damaged file's index counted, if that could be read.
    package var expectedEntries: Int?
    package var files: FileSurvey = FileSurvey()
}

/// Copies all that can still be read of a journal into a new one. The damaged file is only read.
package struct Rescue {
    /// Those without entries, which are copied as far as SQLite can read them.
    private static let smallTables: [String] = Schema.tables(inFormat: Schema.version).filter {
        !["entries", "trash", "history"].contains($0)
    }

    private let source: Connection
    private let configuration: Journal.Configuration

    package init(journalAt path: String, configuration: Journal.Configuration) throws {
        guard FileSystem.mayExist(path) else { throw JournalError.noJournal(path: path) }
        source = try Connection(path: path, access: .readWrite, configuration: configuration)
        self.configuration = configuration
    }

    /// The new journal keeps the ids, and the key if there is one. It appears whole or not at all.
    package func run(into destination: String, progress: (Double) -> Void = { _ in }) throws -> RescueReport {
        try Journal.refuse(output: destination, ofJournalAt: source.database.path)
        return try Staging.publish(at: destination) { staged in
            let (finds, sealedFiles) = try salvage { progress($0 / 2) }
            guard !finds.isEmpty else { throw JournalError.nothingToRescue(path: source.database.path) }
            try source.vfs.createEmptyFile(at: staged)
            let copy = try Journal(
                path: staged, opening: .creatingIfNeeded, configuration: configuration.forCopy(through: source.vfs))
            let folder = StoredFile.folder(ofJournalAt: source.database.path)
            var report = try copy.transaction {
                var report = try save(finds, in: copy)
                // The list of tables may be what is damaged.
                try? OriginTable(database: source.database).substituteIfMissing()
                for table in Self.smallTables { try copyRows(of: table, to: copy.database) }
                try copy.files.recoverRows(from: sealedFiles, folder: folder)
                try reserveIDsOfLostEntries(in: copy)
                for stored in try report.cutShortIDs.compactMap(copy.stored(_:)) {
                    var graph = try copy.history.graph(of: stored)
                    graph.markHeadAsIncomplete()
                    try copy.history.record(graph, of: stored.entry)
                }
                try copy.following.forgetFileStamps()
                try copy.catchUpIndex { progress(0.5 + $0 / 2) }
                report.expectedEntries = try? source.database.integer("SELECT entries FROM index_state")
                return report
            }
            try copy.files.fill(from: folder, sharing: folder, progress: progress)
            report.files = try copy.files.verify(progress: progress)
            try copy.files.moveFolder(besideJournalAt: destination)
            return report
        }
    }

    private func salvage(progress: (Double) -> Void) throws -> ([Salvage.Find], sealedFiles: [StoredFile]) {
        let database = source.database
        // If SQLite can read the file at all, this undoes an unfinished write and keeps writers out.
        do {
            try database.execute("PRAGMA wal_checkpoint; BEGIN; SELECT 1 FROM sqlite_master LIMIT 1")
        } catch let error where error.kind != .busy {
            // The pages are read without SQLite's help.
        }
        defer { try? database.execute("ROLLBACK") }
        let pages = PageReader(
            database, fileBytes: FileSystem.status(of: database.path)?.size ?? 0,
            usualReservedBytes: source.vfs.key == nil ? 0 : Page.reservedBytes)
        return (
            Salvage.finds(in: pages, progress: progress), source.vfs.key == nil ? [] : Salvage.sealedFiles(in: pages)
        )
    }

    private func save(_ finds: [Salvage.Find], in copy: Journal) throws -> RescueReport {
        var report = RescueReport()
        var usedIDs: Set<Int> = []
        try copy.entryTable.reserveIDs(through: finds.map(\.current.id).filter(EntryTable.isID).max() ?? 0)
        for find in finds {
            var entry = find.current.entry.fitToBeSaved
            // A damaged id may be out of range, or another entry's.
            if !EntryTable.isID(entry.id) || !usedIDs.insert(entry.id).inserted { entry.id = 0 }
            let id = try copy.entryTable.insertUnchecked(entry)
            for version in find.past { try copy.historyTable.add(version, to: id) }
            if let time = find.current.timeTrashed { try copy.trash.discard(id, at: time) }
            if find.current.isTrashed { report.trashed += 1 } else { report.entries += 1 }
            report.versions += find.past.count { $0.timeTrashed == nil }
            if find.isCutShort { report.cutShortIDs.append(id) }
            if find.isFromHistory { report.fromHistoryIDs.append(id) }
        }
        return report
    }

    /// The small tables may still speak of them, which must not pass to new entries.
    private func reserveIDsOfLostEntries(in copy: Journal) throws {
        let counted = try? EntryTable(database: source.database).lastID()
        for id in [counted ?? 0, try copy.provenanceTable.highestID()] where EntryTable.isID(id) {
            try copy.entryTable.reserveIDs(through: id)
        }
    }

    private func copyRows(of table: String, to copy: Database) throws {
        var rows: [[Value]] = []
        // The rows before a damaged page are kept.
        try? source.database.each("SELECT * FROM \(table)") { rows.append($0.values) }
        let columns = try copy.all("SELECT name FROM pragma_table_info(?)", .text(table)) { $0.text(0) }
        for row in rows {
            let names = columns.prefix(row.count)
            let marks = names.map { _ in "?" }.joined(separator: ", ")
            try copy.run(
                "INSERT OR IGNORE INTO \(table)(\(names.joined(separator: ", "))) VALUES(\(marks))",
                values: Array(row.prefix(names.count)))
        }
    }
}

extension Entry {
    /// With a date that the table takes, whatever damage has made of it.
    fileprivate var fitToBeSaved: Entry {
        var dated = Entry(date: date)
        if (try? dated.validate()) == nil { dated.date = EntryDate(day: min(max(date.day, .earliest), .latest)) }
        var fit = self
        fit.date = dated.date
        return fit
    }
}
