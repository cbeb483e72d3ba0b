import DaybookModel
import DaybookText

// MARK: Reading

extension Journal {
    package func entry(_ id: Int) throws -> Entry {
        guard let entry = try entryIfPresent(id) else {
            throw try trash.contains(id) ? JournalError.inTrash(id) : JournalError.noSuchEntry(id)
        }
        return entry
    }

    /// Nil if the entry is in the trash or gone.
    package func entryIfPresent(_ id: Int) throws -> Entry? {
        try reading { try entryTable.entry(id).map(originTable.completing) }
    }

    /// A stretch of all entries in date order, the undated ones last. It does not need the search index.
    package func ids(newestFirst: Bool, range: Range<Int> = 0..<Int.max) throws -> [Int] {
        do {
            return try reading { try entryTable.ids(newestFirst: newestFirst, range: range, usingIndex: true) }
        } catch let error where error.kind == .damaged {
            return try entryTable.ids(newestFirst: newestFirst, range: range, usingIndex: false)
        }
    }

    /// The entries that their writer dated on this day, oldest first.
    package func ids(on day: Day) throws -> [Int] {
        try reading { try entryTable.ids(on: day).filter { try entry($0).isDated } }
    }

    /// The entry with the latest date. It is undated only if all are.
    package func lastID() throws -> Int? {
        try ids(newestFirst: true, range: 0..<1).first
    }

    package func id(after entry: Entry) throws -> Int? {
        try reading { try entryTable.neighbour(of: entry, isLater: true) }
    }

    package func id(before entry: Entry) throws -> Int? {
        try reading { try entryTable.neighbour(of: entry, isLater: false) }
    }

    /// Reads a few at a time and holds no lock while `body` runs, so a slow reader keeps no writer waiting.
    package func forEach(of ids: [Int], _ body: (Entry) throws -> Void) throws {
        let batchBytes = 1 << 20
        var rest = ids[...]
        while !rest.isEmpty {
            var batch: [Entry] = []
            var size = 0
            try reading {
                while size < batchBytes, let id = rest.popFirst() {
                    guard let entry = try entryTable.entry(id) else { continue }
                    batch.append(try originTable.completing(entry))
                    size += entry.body.utf8.count + Entry.bytesBesideBody
                }
            }
            try batch.forEach(body)
        }
    }

    /// Among `candidates`, or all entries, by rising id.
    package func ids(containing text: CaselessSubstring, among candidates: [Int]?) throws -> [Int] {
        try entryTable.ids(containing: text, among: candidates)
    }
}

// MARK: Writing

extension Journal {
    /// Returns the entry with its new id, uuid and modified time.
    package func add(_ entry: Entry) throws -> Entry {
        var new = entry
        new.id = 0
        new.uuid = EntryUUID.random()
        new.modified = clock.now()
        new.id = try write {
            try following.refuseIfOnlyAnIndex()
            try reserveTrashedIDs()
            return try entryTable.insert(new)
        }
        return new
    }

    /// Applies `change` to the entry as it stands at that moment. The version before goes to its history.
    package func change(_ id: Int, _ change: (inout Entry) throws -> Void) throws -> Entry {
        try write {
            let current = try entry(id)
            var changed = current
            try change(&changed)
            changed.id = current.id
            changed.uuid = current.uuid
            guard !changed.hasSameContent(as: current) else { return current }
            if !changed.hasSameText(as: current) { try following.refuseIfFollowed(id) }
            // A mark that lived only in a cache would be lost with it.
            try following.refuseIfOnlyAnIndex()
            // Always later than the last change, so that versions keep their order.
            changed.modified = max(clock.now(), current.modified + 1)
            try entryTable.overwrite(changed)
            return changed
        }
    }

    /// Changes all or none, and each once.
    package func change(ids: [Int], _ change: (inout Entry) throws -> Void) throws -> [Entry] {
        try write { try ids.distinct().map { try self.change($0, change) } }
    }

    /// Applies `change` to the day's last entry that came from no followed note, or adds `first` if it has none.
    /// Two programs that do so at once both land.
    package func append(to day: Day, orAdd first: Entry, change: (inout Entry) throws -> Void) throws -> (
        entry: Entry, isNew: Bool
    ) {
        try write {
            guard let id = try ids(on: day).last(where: { try !following.isOrWasNote($0) }) else {
                return (try add(first), true)
            }
            return (try self.change(id, change), false)
        }
    }

    /// Saves an edit that began from `original`, and merges it with whatever has happened to the entry since.
    /// `metConflict` says that someone else had changed or deleted the entry meanwhile.
    package func save(_ edited: Entry, editedFrom original: Entry) throws -> (entry: Entry, metConflict: Bool) {
        try write {
            // By now its id may be another entry's, and so may a uuid that was derived from a path.
            guard let stored = try stored(uuid: original.uuid) else { return (try add(edited), true) }
            if !stored.isTrashed && stored.entry.hasSameContent(as: original) {
                return (try change(stored.id) { $0 = edited }, false)
            }
            var graph = try history.graph(of: stored)
            let digest = original.contentDigest
            let parents = graph.nodes.filter { $0.content == digest && !$0.isTrashed }
            guard let parent = parents.last(where: { $0.modified == original.modified }) ?? parents.last else {
                return (try add(edited), true)
            }
            if !edited.hasSameText(as: original) { try following.refuseIfFollowed(stored.id) }
            try following.refuseIfOnlyAnIndex()
            var version = edited
            version.modified = max(clock.now(), stored.entry.modified + 1)
            try version.validate()
            graph.branch(to: version, from: parent)
            let saved = try history.save(graph, over: stored)
            return (saved, stored.isTrashed || !saved.hasSameContent(as: stored.entry))
        }
    }

    /// Call it before inserting. Another program may have reset the counter, or moved an entry past it.
    func reserveTrashedIDs() throws {
        try entryTable.reserveIDs(through: trashTable.highestID())
    }
}
