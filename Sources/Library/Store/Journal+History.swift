import DaybookModel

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
        try reading {
            let past = try historyTable.versions(of: id)
            // A program that switches triggers off can leave an entry nothing but its history.
            guard let current = try stored(id)?.entry ?? past.last?.entry else { throw JournalError.noSuchEntry(id) }
            // A trigger may have kept a version for a change that was then ignored.
            let successors = past.dropFirst().map(\.entry) + [current]
            let replaced = zip(past, successors).filter { version, next in version.entry != next }.map(\.0)
            return zip(1..., replaced + [PastVersion(entry: current)]).map { number, version in
                Version(number: number, entry: version.entry, lostConflict: version.lostConflict)
            }
        }
    }

    package func revert(_ id: Int, to number: Int) throws -> Entry {
        try change(id) { entry in
            let versions = try history(of: id)
            guard let version = versions.first(where: { $0.number == number }) else {
                throw JournalError.noSuchVersion(id: id, number: number, count: versions.count)
            }
            entry = version.entry
        }
    }

    /// Saves an edit that began from `original`, whatever has happened to the entry since. Fields that the edit
    /// left alone keep their present value. `metConflict` says that someone else had changed the entry meanwhile.
    package func save(_ edited: Entry, editedFrom original: Entry) throws -> (entry: Entry, metConflict: Bool) {
        try write {
            let wasTrashed = try isInTrash(original.id)
            if wasTrashed { try restore([original.id]) }
            guard let current = try entryTable.entry(original.id) else { return (try add(edited), true) }
            let saved = try change(original.id) {
                $0 = FieldMerge(base: original, earlier: current, later: edited).entry
            }
            let replacedAnother = !current.hasSameContent(as: original) && saved != current
            if replacedAnother { try historyTable.markLastAsConflict(of: original.id) }
            return (saved, replacedAnother || wasTrashed)
        }
    }
}
