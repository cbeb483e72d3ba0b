import DaybookModel

/// One state that an entry has been in.
package struct Version: Equatable, Sendable {
    /// From 1, the oldest.
    package let number: Int
    package let entry: Entry
    /// Whether it met a later version that was written elsewhere and changed the same thing.
    package let lostConflict: Bool
}

/// The earlier versions of each entry.
package struct History {
    let journal: Journal

    /// Oldest first, ending with the current version. A trashed entry has a history too.
    package func versions(of id: Int) throws -> [Version] {
        try journal.reading {
            let past = try journal.historyTable.versions(of: id)
            // A program that switches triggers off can leave an entry nothing but its history.
            guard let current = try journal.stored(id)?.entry ?? past.last?.entry else {
                throw JournalError.noSuchEntry(id)
            }
            // A trigger keeps a row for a stay in the trash, and for a change that was then ignored.
            let successors = past.dropFirst().map(\.entry) + [current]
            let replaced = zip(past, successors).filter { version, next in version.entry != next }.map(\.0)
            let latest = try journal.originTable.completing(current)
            return zip(1..., replaced + [PastVersion(entry: current)]).map { number, version in
                var entry = version.entry
                entry.origin = latest.origin
                // A followed note's earlier versions have the earlier times of its file.
                if !latest.isDated { entry.origin.standInDate = entry.date }
                return Version(number: number, entry: entry, lostConflict: version.lostConflict)
            }
        }
    }

    package func revert(_ id: Int, to number: Int) throws -> Entry {
        try journal.change(id) { entry in
            let versions = try versions(of: id)
            guard let version = versions.first(where: { $0.number == number }) else {
                throw JournalError.noSuchVersion(id: id, number: number, count: versions.count)
            }
            entry = version.entry
        }
    }

    /// The entries that hold two wordings of one thing and have not been changed since, by rising id.
    package func conflictIDs() throws -> [Int] {
        try journal.reading {
            guard try journal.versionTable.exists() else { return [] }
            return try journal.versionTable.idsEverInConflict().filter { id in
                try journal.stored(id).map(graph)?.isInConflict == true
            }
        }
    }

    /// Erases all earlier versions of these entries, and returns how many there were. The ids of the versions stay, so
    /// that no merge brings their texts back.
    @discardableResult
    package func purge(_ ids: [Int], progress: (Double) -> Void = { _ in }) throws -> Int {
        var count = 0
        try journal.erasing(progress: progress) {
            for id in Set(ids) {
                guard let stored = try journal.stored(id) else { throw JournalError.noSuchEntry(id) }
                count += try versions(of: id).count - 1
                try erase(of: stored)
            }
        }
        return count
    }

    func erase(of stored: StoredEntry) throws {
        let graph = try graph(of: stored)
        try journal.remember(Erasure(historyOf: graph), of: stored.entry.uuid)
        try journal.historyTable.erase(stored.id)
        try record(graph, of: stored.entry)
    }
}

// MARK: Versions with parents

extension History {
    func graph(of stored: StoredEntry) throws -> VersionGraph {
        VersionGraph(
            recorded: try journal.versionTable.versions(of: stored.entry.uuid),
            past: try journal.historyTable.versions(of: stored.id), current: stored)
    }

    /// Makes the graph's head the entry's current version, and gives its other new versions to the history.
    /// `timeTrashed` is used if the head is in the trash.
    @discardableResult
    func save(_ graph: VersionGraph, over stored: StoredEntry, timeTrashed: Int? = nil) throws -> Entry {
        guard var current = graph.entry(of: graph.head) else { return stored.entry }
        (current.id, current.uuid) = (stored.id, stored.entry.uuid)
        var place = stored
        if stored.isTrashed && !graph.head.isTrashed {
            try journal.trash.bringBack(stored.id)
            place.timeTrashed = nil
        }
        if current != stored.entry { try journal.replace(place, with: current) }
        try addNewVersions(of: graph, to: current)
        if graph.head.isTrashed && !stored.isTrashed {
            try journal.trash.discard(stored.id, at: timeTrashed ?? journal.clock.now())
        }
        try record(graph, of: current)
        return current
    }

    private func addNewVersions(of graph: VersionGraph, to current: Entry) throws {
        // Deleting or restoring makes a version with the content and the time of its parent.
        var shown = Set((graph.nodes.prefix(graph.knownCount) + [graph.head]).map { [$0.content, $0.modified] })
        for node in graph.nodes.dropFirst(graph.knownCount) where shown.insert([node.content, node.modified]).inserted {
            guard var entry = graph.entry(of: node) else { continue }
            entry.uuid = current.uuid
            try journal.historyTable.add(PastVersion(entry: entry), to: current.id)
        }
        guard graph.head.kind == .conflict else { return }
        for earlier in graph.head.parents.dropLast().compactMap(graph.node).compactMap(graph.entry) {
            try journal.historyTable.markAsConflict(earlier, of: current.id)
        }
    }

    func record(_ graph: VersionGraph, of entry: Entry) throws {
        let rows = try journal.historyTable.rowCount(of: entry.id)
        try journal.versionTable.save(
            RecordedVersions(nodes: graph.nodes, head: graph.head.id, historyRows: rows), of: entry.uuid)
        try journal.outbox.add(entry.uuid)
    }
}
