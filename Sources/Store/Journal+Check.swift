import Host
import Index
import SQLite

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
        try database.reading {
            try checkFile(into: &report)
            let triggers = try database.all("SELECT name FROM sqlite_master WHERE type = 'trigger'") { $0.text(0) }
            if !Schema.triggers.keys.allSatisfy(triggers.contains) {
                report.indexFaults.append("A trigger that keeps the index and the history up to date is missing.")
            }
        }
        guard report.fileFaults.isEmpty else { return report }
        let isReadable = try survives {
            try search { snapshot in
                report.indexFaults += try index.faults(in: snapshot, progress: progress)
                (report.words, report.fingerprint) = (snapshot.state.words, snapshot.state.fingerprint)
            }
            do {
                try database.writing(index.verifyStructure)
            } catch let problem as Problem where problem.kind == .readOnly {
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
        if try !isIntact("PRAGMA integrity_check") {
            for table in ["entries", "trash", "history", "provenance", "purged", "settings"]
            where try !isIntact("PRAGMA integrity_check(\(table))") {
                report.fileFaults.append("The table \"\(table)\" is damaged.")
            }
            if report.fileFaults.isEmpty {
                report.indexFaults.append("Pages of the file that hold no entries are damaged.")
            }
        }
        let hasTables = try survives {
            report.entries = try database.integer("SELECT count(*) FROM entries") ?? 0
            report.trashed = try database.integer("SELECT count(*) FROM trash") ?? 0
            report.versions = try database.integer("SELECT count(*) FROM history") ?? 0
        }
        if !hasTables && report.fileFaults.isEmpty { report.fileFaults.append("A table of entries is missing.") }
    }

    func isIntact(_ pragma: String) throws -> Bool {
        var verdict: [String] = []
        return try survives { verdict = try database.all(pragma) { $0.text(0) } } && verdict == ["ok"]
    }

    /// False if `body` met damage.
    func survives(_ body: () throws -> Void) throws -> Bool {
        do {
            try body()
            return true
        } catch let problem as Problem where problem.kind == .damaged {
            return false
        }
    }
}

extension CheckReport {
    /// A journal too damaged to open is a finding too, not a failure of the check.
    package init(opening open: () throws -> Journal, progress: (Double) -> Void) throws {
        do {
            self = try open().check(progress: progress)
        } catch let problem as Problem where problem.kind == .damaged {
            self.init(fileFaults: ["The file is cut short, or its list of tables is damaged."])
        }
    }
}
