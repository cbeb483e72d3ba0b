import Model
import SQLite

extension Importer {
    /// Takes in another journal's entries, their histories and its deletions. Of an edit and a deletion the later
    /// stands. What was purged there goes to the trash here: only the user erases.
    package func merge(_ other: Journal, progress: (Double) -> Void = { _ in }) throws {
        try other.database.reading {
            let total = try other.database.integer("SELECT count(*) FROM entries") ?? 0
            var done = 0
            for table in ["entries", "trash"] {
                try other.database.each("SELECT \(Entry.columns) FROM \(table) ORDER BY id") { row in
                    try merge(Entry(row), from: other, isTrashed: table == "trash")
                    done += 1
                    if done % 1024 == 0 { progress(Double(done) / Double(max(total, done))) }
                }
            }
            try other.database.each("SELECT uuid FROM purged") { row in
                guard let known = try find(uuid: row.text(0)), known.table == "entries",
                    try journal.lastChange(of: known.entry) == known.entry.modified
                else { return }
                try discard(known.entry.id, at: journal.clock.now())
            }
        }
    }

    private func merge(_ theirs: Entry, from other: Journal, isTrashed: Bool) throws {
        note(theirs)
        let known = try find(uuid: theirs.uuid)
        if try known == nil && isPurged(theirs.uuid) { return tally.purged += 1 }
        let id = try known?.entry.id ?? add(theirs, remembering: false)
        let theirPast = try other.pastVersions(of: theirs.id)
        for version in theirPast { _ = try keepInHistory(version.entry, of: id, lostConflict: version.lostConflict) }
        if let known {
            let updatedBefore = tally.updated
            try reconcile(theirs, known)
            if tally.updated > updatedBefore && !theirPast.contains(where: { $0.entry.hasSameContent(as: known.entry) })
            {
                try journal.markLastVersionAsConflict(of: id)
                tally.conflicts += 1
            }
        }
        let theirTime = try isTrashed ? other.timeTrashed(theirs.id) ?? 0 : other.lastChange(of: theirs)
        if let trashedHere = try journal.timeTrashed(id) {
            guard !isTrashed && theirTime >= trashedHere else { return }
            setTriggers(on: true)
            try journal.bringBack(id, at: theirTime)
            tally.restored += 1
        } else if isTrashed, try known.map({ try theirTime > journal.lastChange(of: $0.entry) }) ?? true {
            try discard(id, at: theirTime)
            if known == nil { tally.added -= 1 }
        }
    }

    private func discard(_ id: Int, at time: Int) throws {
        setTriggers(on: true)
        try journal.discard(id, at: time)
        tally.trashed += 1
    }
}
