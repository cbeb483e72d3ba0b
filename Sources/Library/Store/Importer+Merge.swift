import DaybookModel
import DaybookSQLite

extension Importer {
    /// Takes in another journal's entries, their histories and its deletions. Of an edit and a deletion the later
    /// stands. What was purged there goes to the trash here: only the user erases.
    package func merge(_ other: Journal, progress: (Double) -> Void = { _ in }) throws {
        try other.database.reading {
            let total = try other.count(of: "entries")
            var done = 0
            for table in ["entries", "trash"] {
                try other.database.each("SELECT \(Entry.columns) FROM \(table) ORDER BY id") { row in
                    try merge(Entry(row), from: other, isTrashed: table == "trash")
                    done += 1
                    if done % 1024 == 0 { progress(Double(done) / Double(max(total, done))) }
                }
            }
            try other.database.each("SELECT uuid FROM purged") { row in
                // Another program can put a purged entry back.
                guard try other.database.integer("SELECT 1 FROM entries WHERE uuid = ?", .text(row.text(0))) == nil
                else { return }
                try find(uuid: row.text(0)).map(followPurge)
            }
        }
    }

    private func merge(_ theirs: Entry, from other: Journal, isTrashed: Bool) throws {
        note(theirs)
        let known = try find(uuid: theirs.uuid)
        if try known == nil && isPurged(theirs.uuid) { return tally.purged += 1 }
        let id = try known?.entry.id ?? add(theirs, remembering: false)
        let theirPast = try other.pastVersions(of: theirs.id)
        let ourTime = try known.map { try journal.lastChange(of: $0.entry) } ?? .min
        if let known { try chooseText(theirs, theirPast: theirPast.map(\.entry), known) }
        for version in theirPast { _ = try keepInHistory(version.entry, of: id, lostConflict: version.lostConflict) }

        let theirTime = try isTrashed ? other.timeTrashed(theirs.id) ?? 0 : other.lastChange(of: theirs)
        switch (try journal.timeTrashed(id), isTrashed) {
        case (let trashedHere?, true) where theirTime > trashedHere:
            try journal.setTimeTrashed(theirTime, of: id)
        case (let trashedHere?, false) where theirTime >= trashedHere:
            setTriggers(on: true)
            try journal.bringBack(id, at: theirTime)
            tally.restored += 1
        case (nil, true) where theirTime > ourTime:
            try discard(id, at: theirTime)
            if known == nil { tally.added -= 1 }
        case (nil, false) where theirTime > max(ourTime, theirs.modified):
            // A third journal's deletion is weighed against this.
            try journal.setProvenance("restored", to: .integer(theirTime), of: id)
        default: break
        }
    }

    /// Both journals come to the same choice, whichever merges first.
    private func chooseText(_ theirs: Entry, theirPast: [Entry], _ known: Known) throws {
        let ours = known.entry
        var modified = max(ours.modified, theirs.modified)
        if theirs.hasSameContent(as: ours) {
            tally.unchanged += 1
        } else {
            let ourPast = try journal.pastVersions(of: ours.id).map(\.entry)
            let theyHadOurs = theirPast.contains(where: ours.hasSameContent)
            let theirsIsLater =
                theirs.modified == ours.modified
                ? ours.json.text.utf8.lexicographicallyPrecedes(theirs.json.text.utf8) : theirs.modified > ours.modified
            // When both imported one file, the later import must not undo the edits made after the earlier.
            let laterIsUneditedCopy =
                theirsIsLater
                ? theirPast.isEmpty && ourPast.contains(where: theirs.hasSameContent) : ourPast.isEmpty && theyHadOurs
            if laterIsUneditedCopy { modified += 1 }
            if theirsIsLater != laterIsUneditedCopy {
                try update(known, to: theirs, isConflict: !theyHadOurs)
            } else {
                try setAside(theirs, of: ours.id)
            }
        }
        guard modified != ours.modified || !theirs.hasSameContent(as: ours) else { return }
        try journal.database.run(
            "UPDATE \(known.table) SET modified = ?1 WHERE id = ?2 AND modified <> ?1",
            .text(EntryDate.utcText(modified)), .integer(ours.id))
    }

    /// Only once, so that an entry restored afterwards stays.
    private func followPurge(of known: Known) throws {
        let id = known.entry.id
        guard try journal.database.integer("SELECT purged_elsewhere FROM provenance WHERE id = ?", .integer(id)) == nil
        else { return }
        try journal.setProvenance("purged_elsewhere", to: .integer(1), of: id)
        if known.table == "entries" { try discard(id, at: journal.timeAfterLastChange(of: known.entry)) }
    }

    private func discard(_ id: Int, at time: Int) throws {
        setTriggers(on: true)
        try journal.discard(id, at: time)
        tally.trashed += 1
    }
}
