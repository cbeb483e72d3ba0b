import DaybookModel

/// Takes in entries from elsewhere, with their versions. Journals come to the same result in whatever order they merge,
/// and no version of either is lost.
struct Merger {
    /// What became of an entry. The ids and uuids are this journal's.
    enum Placement {
        case joined(uuid: String)
        case copied(id: Int, uuid: String)
        case leftOutAsPurged

        var uuid: String? {
            switch self {
            case .joined(let uuid), .copied(_, let uuid): uuid
            case .leftOutAsPurged: nil
            }
        }
    }

    let importer: Importer
    /// The path that the entries come from, for messages.
    let source: String
    /// The journal had no entry when the merge began.
    var startsEmpty: Bool = false

    var journal: Journal { importer.journal }

    /// Nil if only `resolve` can tell whether this journal has the entry.
    func mergeIfSure(_ theirs: PortableEntry) throws -> Placement? {
        if let ours = try journal.stored(uuid: theirs.entry.uuid) {
            return try isProvenByUUID(ours, theirs) ? join(ours, theirs) : nil
        }
        if importer.tombstones[theirs.entry.uuid]?.texts.isEmpty == true { return leaveOut() }
        let mayHaveIt = !startsEmpty || !importer.tombstones.isEmpty
        if mayHaveIt, try theirs.keys.contains(where: { try !importer.entries(withKey: $0).isEmpty }) { return nil }
        return try copy(theirs, as: theirs.entry.uuid)
    }

    /// Merges the entries that were in doubt. They are read as they are needed, since there may be many.
    func resolve(count: Int, read: @escaping (_ index: Int) throws -> PortableEntry) throws -> [Placement] {
        var candidates = Candidates(for: importer, comparesVersions: true)
        var evidence: [Evidence] = []
        for index in 0..<count {
            let theirs = try read(index)
            for key in theirs.keys { try candidates.add(importer.entries(withKey: key), where: isUnclaimed) }
            var found = Evidence(theirs.entry, lastImport: theirs.lastImport)
            found.addPast(from: theirs.graph, versionIDs: true)
            // Another machine can have other notes at the same path.
            (found.keys, found.keysAreIDs, found.source) = (theirs.keys.map(Evidence.digest), false, nil)
            evidence.append(found)
        }
        let matches = try candidates.match(Resolver.Side(evidence: evidence) { try read($0).entry })
        return try matches.enumerated().map { index, match in try place(read(index), at: match) }
    }

    func isUnclaimed(_ id: Int) -> Bool { !importer.source.claimed.contains(id) }

    func namingOversized<Result>(_ theirs: Entry, _ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch LimitError.entrySize {
            throw JournalError.oversizedEntry(id: theirs.id, path: source)
        }
    }
}

extension Merger {
    private func isProvenByUUID(_ ours: StoredEntry, _ theirs: PortableEntry) throws -> Bool {
        if ours.entry.hasSameText(as: theirs.entry) { return true }
        let isOursKnownByPlace = ours.entry.isKnownByPlace(after: try journal.provenanceTable.lastImport(of: ours.id))
        guard isOursKnownByPlace || theirs.entry.isKnownByPlace(after: theirs.lastImport) else { return true }
        return try isUnclaimed(ours.id) && journal.history.graph(of: ours).sharesWriting(with: theirs.graph)
    }

    private func place(_ theirs: PortableEntry, at match: Candidates.Candidate?) throws -> Placement {
        if case .purged = match { return leaveOut() }
        if case .entry(let id) = match, let ours = try journal.stored(id) { return try join(ours, theirs) }
        if let ours = try earlierCopy(of: theirs) { return try join(ours, theirs) }
        return try copy(theirs, as: freeUUID(for: theirs))
    }

    /// The resolver gives each entry to one record. Where both journals have doubles, it can leave one over that was
    /// copied before, and each merge would then add it again.
    private func earlierCopy(of theirs: PortableEntry) throws -> StoredEntry? {
        let content = theirs.entry.contentDigest
        return try journal.stored(knownAs: [theirs.entry.uuid]).first { ours in
            try journal.history.graph(of: ours).nodes.contains { $0.content == content }
        }
    }

    /// An unrelated entry may have its uuid here.
    private func freeUUID(for theirs: PortableEntry) throws -> String {
        var uuid = theirs.entry.uuid
        while try !importer.isFree(uuid: uuid) {
            uuid = EntryUUID.derived(from: [uuid, theirs.entry.title, theirs.entry.body])
        }
        return uuid
    }

    private func leaveOut() -> Placement {
        importer.tally.purged += 1
        return .leftOutAsPurged
    }

    func join(_ ours: StoredEntry, _ theirs: PortableEntry) throws -> Placement {
        let broughtBack = theirs.stored.isTrashed ? nil : try importer.bringBackIfUndone(ours.id)
        let isRedone =
            try importer.log?.marksOfUndoing[ours.id] != nil
            && importer.redoIfUndone(ours.id, sourceHas: Set(theirs.graph.nodes.map(\.id)))
        let tally = importer.tally
        try mergeVersions(isRedone ? journal.stored(ours.id) ?? ours : broughtBack ?? ours, theirs)
        // It has been counted already.
        if broughtBack != nil || isRedone { importer.tally = tally }
        try importer.learn(theirs.origin, of: ours.id, replacingPath: theirs.isFollowed)
        let isRemembered = try journal.provenanceTable.hasLastImport(of: ours.id)
        try claim(ours.id, uuid: ours.entry.uuid, for: theirs, takingProvenance: !isRemembered)
        return .joined(uuid: ours.entry.uuid)
    }

    private func copy(_ theirs: PortableEntry, as uuid: String) throws -> Placement {
        var entry = theirs.entryWithOrigin
        entry.uuid = uuid
        let id = try namingOversized(theirs.entry) { try importer.insert(entry) }
        for var version in theirs.past {
            if uuid != theirs.entry.uuid { version.entry.uuid = uuid }
            try journal.historyTable.add(version, to: id)
        }
        if let versions = theirs.recorded { try journal.versionTable.save(versions, of: uuid) }
        if let time = theirs.stored.timeTrashed {
            try importer.discard(id, at: time)
        } else {
            importer.tally.added += 1
        }
        try claim(id, uuid: uuid, for: theirs, takingProvenance: true)
        return .copied(id: id, uuid: uuid)
    }

    /// What imports remembered there holds here too.
    private func claim(_ id: Int, uuid: String, for theirs: PortableEntry, takingProvenance: Bool) throws {
        importer.source.claimed.insert(id)
        importer.tagLater(id)
        for key in theirs.keys where key != uuid { try journal.aliasTable.add(key, to: id) }
        if takingProvenance, let last = theirs.lastImport { try journal.provenanceTable.setLastImport(last, of: id) }
    }
}
