import DaybookModel
import DaybookSQLite
import DaybookSystem
import DaybookText

/// One state that an entry has been in.
package struct Version: Equatable, Sendable {
    /// From 1, the oldest.
    package let number: Int
    package let entry: Entry
    /// Whether it was set aside for a version written elsewhere at the same time.
    package let lostConflict: Bool
}

extension Journal {
    /// Oldest first, ending with the current version. A trashed entry has a history too.
    package func history(of id: Int) throws -> [Version] {
        try database.reading {
            let past = try pastVersions(of: id)
            // A program that switches triggers off can leave an entry nothing but its history.
            let current = try find(id, in: "entries") ?? find(id, in: "trash") ?? past.last?.entry ?? entry(id)
            let states = past + [(current, false)]
            return states.indices
                .filter { $0 == states.count - 1 || states[$0].entry != states[$0 + 1].entry }
                .enumerated().map {
                    Version(number: $0 + 1, entry: states[$1].entry, lostConflict: states[$1].lostConflict)
                }
        }
    }

    package func revert(_ id: Int, to number: Int) throws -> Entry {
        try change(id) { entry in
            let versions = try history(of: id)
            guard let version = versions.first(where: { $0.number == number }) else {
                throw Problem(
                    "Entry \(id) has no version \(number); it has \(versions.count.counting("version")).",
                    next: "To see them, run: daybook history \(id)")
            }
            entry = version.entry
        }
    }

    /// Saves an edit that began from `original`, whatever has happened to the entry since. Fields that the edit
    /// left alone keep their present value. `metConflict` says that it replaced someone else's change.
    package func save(_ edited: Entry, editedFrom original: Entry) throws -> (entry: Entry, metConflict: Bool) {
        try write {
            let wasTrashed = try find(original.id, in: "trash") != nil
            if wasTrashed { try restore([original.id]) }
            guard let current = try find(original.id, in: "entries") else { return (try add(edited), true) }
            let saved = try change(original.id) { entry in
                if edited.date != original.date { entry.date = edited.date }
                if !edited.title.hasSameBytes(as: original.title) { entry.title = edited.title }
                if !edited.body.hasSameBytes(as: original.body) { entry.body = edited.body }
                if edited.tags != original.tags { entry.tags = edited.tags }
                if edited.isStarred != original.isStarred { entry.isStarred = edited.isStarred }
            }
            let replacedAnother = !current.hasSameContent(as: original) && saved != current
            if replacedAnother { try markLastVersionAsConflict(of: original.id) }
            return (saved, replacedAnother || wasTrashed)
        }
    }

    func pastVersions(of id: Int) throws -> [(entry: Entry, lostConflict: Bool)] {
        try database.all("SELECT \(Entry.columns), conflict FROM history WHERE id = ? ORDER BY step", .integer(id)) {
            (Entry($0), $0.integer(9) != 0)
        }
    }

    func addToHistory(_ entry: Entry, lostConflict: Bool) throws {
        try run("INSERT INTO history VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, \(lostConflict ? 1 : 0), NULL)", with: entry)
    }

    func markLastVersionAsConflict(of id: Int) throws {
        try database.run(
            "UPDATE history SET conflict = 1 WHERE step = (SELECT max(step) FROM history WHERE id = ?)", .integer(id))
    }
}
