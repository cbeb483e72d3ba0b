import DaybookModel

/// Takes in the whole of another journal: its entries, their versions and its deletions.
struct JournalMerge {
    private let merger: Merger
    private let other: Journal
    /// Few entries have any of these, so they are read at once and not looked up for each.
    private let theirIDsWithHistory: Set<Int>
    private let theirMergedUUIDs: Set<String>
    private let theirAliases: [Int: [String]]
    private let otherFollowsFolders: Bool
    /// A first import restores the journal, with its settings and its folders.
    private let isFirstImport: Bool

    private var importer: Importer { merger.importer }
    private var journal: Journal { importer.journal }

    /// Call it while `other` is being read.
    init(importer: Importer, other: Journal) throws {
        self.other = other
        // Formats before 3 have neither recorded versions nor aliases.
        let hasVersions = try other.versionTable.exists()
        theirIDsWithHistory = Set(try other.historyTable.ids())
        theirMergedUUIDs = hasVersions ? Set(try other.versionTable.uuids()) : []
        theirAliases = hasVersions ? try other.aliasTable.aliasesByID() : [:]
        otherFollowsFolders = try !other.folderTable.all().isEmpty
        isFirstImport = try importer.journal.entryTable.lastID() == 0 && importer.journal.folderTable.all().isEmpty
        merger = Merger(importer: importer, source: other.path, startsEmpty: isFirstImport)
    }

    func run(progress: (Double) -> Void) throws {
        let total = try other.entryTable.count()
        var done = 0
        var doubtful: [Int] = []
        func take(_ theirs: StoredEntry) throws {
            let portable = try portable(theirs)
            importer.tally.note(portable.entryWithOrigin)
            if let placement = try merger.mergeIfSure(portable) {
                try restoreLink(of: theirs.id, at: placement)
            } else {
                doubtful.append(theirs.id)
            }
            done += 1
            if done % 1024 == 0 { progress(Double(done) / Double(max(total, done))) }
        }
        try other.entryTable.forEach { try take(StoredEntry(entry: $0)) }
        try other.trashTable.forEach { try take(StoredEntry($0)) }
        let placements = try merger.resolve(count: doubtful.count) { index in
            guard let theirs = try other.stored(doubtful[index]) else {
                throw JournalError.noSuchEntry(doubtful[index])
            }
            return try portable(theirs)
        }
        for (id, placement) in zip(doubtful, placements) { try restoreLink(of: id, at: placement) }
        // Another program can put a purged entry back.
        try merger.follow(other.purgedTable.all().filter { try other.storedID(uuid: $0.uuid) == nil })
        if isFirstImport { try restoreSettingsAndFolders() }
    }

    private func portable(_ theirs: StoredEntry) throws -> PortableEntry {
        let uuid = theirs.entry.uuid
        return PortableEntry(
            stored: theirs,
            past: theirIDsWithHistory.contains(theirs.id) ? try other.historyTable.versions(of: theirs.id) : [],
            recorded: theirMergedUUIDs.contains(uuid) ? try other.versionTable.versions(of: uuid) : nil,
            aliases: theirAliases[theirs.id] ?? [], lastImport: try other.provenanceTable.lastImport(of: theirs.id),
            origin: try other.originTable.completing(theirs.entry).origin,
            isFollowed: try otherFollowsFolders && other.noteTable.isLinked(theirs.id))
    }

    private func restoreLink(of theirID: Int, at placement: Merger.Placement) throws {
        guard isFirstImport, otherFollowsFolders, case .copied(let id, _) = placement,
            var link = try other.noteTable.anyLink(of: theirID)
        else { return }
        link.id = id
        try journal.noteTable.save(link)
    }

    private func restoreSettingsAndFolders() throws {
        try journal.settings.restore(from: other.settings)
        for folder in try other.folderTable.all() {
            try journal.folderTable.add(path: folder.path, name: folder.name)
            importer.tally.restoredFolders.append(folder.path)
            try journal.folderTable.setOptions(folder.options, of: folder.path)
            try other.noteFileTable.files(below: folder.path).forEach(journal.noteFileTable.save)
        }
        try journal.following.forgetFileStamps()
    }
}
