import DaybookIndex
import DaybookModel
import DaybookSQLite
import DaybookSystem

/// What `check` found.
package struct CheckReport: Sendable {
    /// Damage that may reach the entries.
    package var fileFaults: [String] = []
    /// Damage that `reindex` mends.
    package var indexFaults: [String] = []
    package var entries: Int = 0
    package var trashed: Int = 0
    package var versions: Int = 0
    package var words: Int = 0
    package var fingerprint: String = ""
    package var fileBytes: Int = 0
    package var freeBytes: Int = 0

    package var isSound: Bool { fileFaults.isEmpty && indexFaults.isEmpty }
}

extension Journal {
    package func check(progress: (Double) -> Void = { _ in }) throws -> CheckReport {
        var report = CheckReport()
        // Not in one transaction: SQLite fails the whole of one that has met damage.
        try checkFile(into: &report)
        if try !TriggersAndIndexes.areInstalled(in: database) {
            report.indexFaults.append("A trigger or table that keeps the index and the history up to date is missing.")
        }
        guard report.isSound else { return report }
        let isReadable = try survives {
            try withCurrentIndex { snapshot in
                report.indexFaults += try index.faults(in: snapshot, progress: progress)
                (report.words, report.fingerprint) = (snapshot.state.words, snapshot.state.fingerprint)
            }
            do {
                try database.writing(index.verifyStructure)
            } catch let problem where problem.kind == .readOnly {
                // This part of the index matters only to writing, which a read-only file rules out.
            }
        }
        if !isReadable { report.indexFaults.append("Part of the search index cannot be read.") }
        return report
    }

    private func checkFile(into report: inout CheckReport) throws {
        let pageSize = try database.integer("PRAGMA page_size") ?? 0
        report.fileBytes = try pageSize * (database.integer("PRAGMA page_count") ?? 0)
        report.freeBytes = try pageSize * (database.integer("PRAGMA freelist_count") ?? 0)
        let present = try database.all("SELECT name FROM sqlite_master") { $0.text(0) }
        report.fileFaults = Schema.tables.filter { !present.contains($0) }.map { "The table \"\($0)\" is missing." }
        guard report.isSound else { return }
        if try !isIntact() {
            var damaged = try damagedTables()
            // A table is tested with its SQL indexes, so only a rehearsal without them can clear it.
            if !damaged.isEmpty {
                try? withoutIndexes {
                    damaged = try damagedTables()
                    throw Cancelled()
                }
            }
            report.fileFaults = damaged.map { "The table \"\($0)\" is damaged." }
            if damaged.isEmpty { report.indexFaults.append("Pages of the file that hold no entries are damaged.") }
        }
        let isReadable = try survives {
            report.entries = try count(of: "entries")
            report.trashed = try count(of: "trash")
            report.versions = try count(of: "history")
            _ = try database.first("SELECT \(Entry.columns) FROM entries") { _ in }
        }
        if !isReadable && report.fileFaults.isEmpty { report.fileFaults.append("The entries cannot be read.") }
    }

    func damagedTables() throws -> [String] {
        try Schema.tables.filter { try !isIntact(table: $0) }
    }

    /// SQLite's own test of one table, or of the whole file.
    func isIntact(table: String? = nil) throws -> Bool {
        // From 3.44 on the test opens the FTS5 table too.
        try index.attachTokenizer()
        // A value that another program forced past a constraint is not damage.
        try database.execute("PRAGMA ignore_check_constraints = ON")
        defer { try? database.execute("PRAGMA ignore_check_constraints = OFF") }
        var verdict: String?
        return try survives {
            verdict = try database.first("PRAGMA main.integrity_check(\(table ?? "1"))") { $0.text(0) }
        }
            && verdict == "ok"
    }

    /// False if `body` met damage.
    func survives(_ body: () throws -> Void) throws -> Bool {
        do {
            try body()
            return true
        } catch let problem where problem.kind == .damaged {
            return false
        }
    }
}

extension CheckReport {
    /// A journal too damaged to open is a finding too, not a failure of the check.
    package init(opening open: () throws -> Journal, progress: (Double) -> Void) throws {
        do {
            self = try open().check(progress: progress)
        } catch let problem where problem.kind == .damaged {
            self.init(fileFaults: ["The file is cut short, or its list of tables is damaged."])
        }
    }
}
