import Host
import Index
import Model
import SQLite

extension Journal {
    /// Rebuilds the index from the entries, whatever state it is in. Returns the number of entries.
    package func reindex(progress: (Double) -> Void = { _ in }) throws -> Int {
        func rebuild() throws -> Int {
            try transaction {
                try Schema.installTriggers(database)
                try index.rebuild(languages: languages(), progress: progress)
                return try database.integer("SELECT count(*) FROM entries") ?? 0
            }
        }
        var count = 0
        // Dropping a table whose pages are damaged can free pages that another still uses, so those are abandoned.
        let isMended = try survives {
            guard try SearchIndex.tables.dropFirst().allSatisfy({ try isIntact("PRAGMA quick_check(\($0))") }) else {
                throw Problem.damagedIndex
            }
            count = try rebuild()
        }
        guard !isMended else { return count }
        try abandonIndex()
        return try rebuild()
    }

    /// Merges the index and gives unused space back.
    package func compact(progress: (Double) -> Void = { _ in }) throws {
        _ = try reindex(progress: progress)
        try vacuum()
    }

    /// Writes a copy, checks it, and only then gives it its name. Returns the number of entries in it.
    package func backUp(to destination: String, progress: (Double) -> Void = { _ in }) throws -> Int {
        try Staging.publish(at: destination) { staged in
            _ = try File(creating: staged)
            try database.run("VACUUM INTO ?", .text(staged.utf8.first == 0x2F ? staged : "./" + staged))
            let copy = try Journal(path: staged, opening: .existing, clock: clock, localeLanguage: localeLanguage)
            var report = try copy.check(progress: progress)
            if report.fileFaults.isEmpty && !report.indexFaults.isEmpty {
                _ = try copy.reindex()
                report = try copy.check()
            }
            guard report.isSound else {
                throw Problem(
                    "The copy did not pass its check, so it was not kept.", next: "Run: daybook check", kind: .damaged)
            }
            try File(reading: staged).sync()
            return report.entries
        }
    }

    func vacuum() throws {
        try prepareToWrite()
        // VACUUM builds the new file in temporary storage, which must not be memory.
        try database.execute("PRAGMA temp_store = FILE; VACUUM; PRAGMA temp_store = MEMORY")
    }

    /// Tables too broken to drop are struck from the schema, and rewriting the file leaves their pages behind.
    private func abandonIndex() throws {
        try transaction {
            try database.execute("PRAGMA writable_schema = ON")
            defer { try? database.execute("PRAGMA writable_schema = OFF") }
            for table in SearchIndex.tables + ["index_queue"] {
                try database.run("DELETE FROM sqlite_master WHERE tbl_name = ?", .text(table))
            }
            let version = try database.integer("PRAGMA schema_version") ?? 0
            try database.execute("PRAGMA schema_version = \(version + 1)")
        }
        try database.execute("PRAGMA writable_schema = RESET")
        try transaction { try Schema.installTriggers(database) }
        try vacuum()
    }
}
