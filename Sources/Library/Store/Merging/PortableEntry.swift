import DaybookModel

/// An entry with all that another journal needs to merge it.
struct PortableEntry {
    var stored: StoredEntry
    var past: [PastVersion] = []
    var recorded: RecordedVersions?
    var aliases: [String] = []
    var lastImport: LastImport?
    var origin: Origin = Origin()
    /// The journal that it comes from follows its note.
    var isFollowed: Bool = false

    var entry: Entry { stored.entry }
    var entryWithOrigin: Entry {
        var complete = entry
        complete.origin = origin
        return complete
    }

    var keys: [String] { [entry.uuid] + aliases }
    var graph: VersionGraph { VersionGraph(recorded: recorded, past: past, current: stored) }
}

extension Journal {
    func portable(_ stored: StoredEntry) throws -> PortableEntry {
        PortableEntry(
            stored: stored, past: try historyTable.versions(of: stored.id),
            recorded: try versionTable.versions(of: stored.entry.uuid), aliases: try aliasTable.aliases(of: stored.id),
            lastImport: try provenanceTable.lastImport(of: stored.id), origin: try originTable.origin(of: stored.id),
            isFollowed: try noteTable.isLinked(stored.id))
    }

    /// The entries that have one of these keys as their uuid or as an alias.
    func stored(knownAs keys: [String]) throws -> [StoredEntry] {
        let ids = try keys.flatMap { key in try aliasTable.ids(knownAs: key) } + keys.compactMap(storedID(uuid:))
        return try Set(ids).sorted().compactMap(stored(_:))
    }
}
