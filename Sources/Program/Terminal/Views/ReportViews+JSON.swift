import DaybookMessages
import DaybookModel
import DaybookStore
import DaybookTransfer

extension ImportReport {
    package var json: JSON {
        .object([
            "added": .integer(tally.added), "updated": .integer(tally.updated), "unchanged": .integer(tally.unchanged),
            "conflicts": .integer(tally.conflicts), "conflict_ids": .array(tally.conflictIDs.map(JSON.integer)),
            "trashed": .integer(tally.trashed),
            "restored": .integer(tally.restored),
            "purged": .integer(tally.purged), "first_date": .day(tally.days?.lowerBound),
            "last_date": .day(tally.days?.upperBound),
            "dry_run": .bool(isDryRun),
            "sources": .array(
                sources.map {
                    .object(["path": .string($0.path), "format": .string($0.format), "notes": .strings($0.notes)])
                }),
        ])
    }
}

extension CheckReport {
    package var json: JSON {
        .object([
            "ok": .bool(isSound), "faults": .strings(faults.map { Message($0).cause }),
            "cure": cure(program: "daybook").map(JSON.string) ?? .null,
            "entries": .integer(entries), "trashed": .integer(trashed), "versions": .integer(versions),
            "words": .integer(words),
            "fingerprint": .string(fingerprint), "bytes": .integer(fileBytes), "unused_bytes": .integer(freeBytes),
            "files": files.json,
        ])
    }
}

extension FileSurvey {
    fileprivate var json: JSON {
        .object([
            "sound": .integer(sound), "bytes": .integer(bytes), "waiting": .integer(waiting),
            "missing": .integer(missing.count), "damaged": .integer(damaged.count),
        ])
    }
}

extension RescueReport {
    package func json(path: String) -> JSON {
        .object([
            "path": .string(path), "entries": .integer(entries), "trashed": .integer(trashed),
            "versions": .integer(versions), "expected_entries": expectedEntries.map(JSON.integer) ?? .null,
            "cut_short_ids": .array(cutShortIDs.map(JSON.integer)),
            "from_history_ids": .array(fromHistoryIDs.map(JSON.integer)), "files": files.json,
        ])
    }
}
