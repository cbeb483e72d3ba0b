import DaybookModel

extension Merger {
    /// A note can reach a journal twice: from its file, and by sync as it was before it was renamed or rewritten. Once
    /// the journal that follows it has the versions of both as one entry, they become one here too. So do two notes that
    /// were begun apart under one name, once their files say the same.
    func foldDoubles(of uuid: String, sentAs theirs: PortableEntry) throws {
        guard theirs.isFollowed, var kept = try journal.stored(uuid: uuid) else { return }
        let keys = try theirs.keys + journal.aliasTable.aliases(of: kept.id)
        for other in try journal.stored(knownAs: keys) where other.id != kept.id {
            let isOtherLinked = try journal.noteTable.isLinked(other.id)
            let saysTheSame =
                isOtherLinked && other.entry.hasSameText(as: theirs.entry) && !Wording.isBareTemplate(other.entry)
            guard try saysTheSame || journal.history.graph(of: other).sharesWriting(with: theirs.graph) else {
                continue
            }
            guard try !isOtherLinked || !journal.noteTable.isLinked(kept.id) else { continue }
            let (stays, goes) = isOtherLinked ? (other, kept) : (kept, other)
            try keepUnsentLines(of: goes, beside: stays, sentAs: theirs)
            try fold(goes, into: stays)
            kept = try journal.stored(stays.id) ?? stays
        }
    }

    /// Someone may have written in the double, and the note's file would put its own text over those lines.
    private func keepUnsentLines(of double: StoredEntry, beside note: StoredEntry, sentAs theirs: PortableEntry) throws
    {
        guard !double.isTrashed, try journal.noteTable.isLinked(note.id) else { return }
        let bodies = try [theirs.graph, journal.history.graph(of: note)].flatMap { graph in
            graph.nodes.compactMap(graph.entry).map(\.body)
        }
        guard LineMerge.text(double.entry.body, hasLinesBeyond: bodies.joined(separator: "\n")) else { return }
        try importer.keepBeside(note, double.entry)
    }

    /// All its versions pass to the entry that stays, so it leaves nothing in the trash.
    private func fold(_ double: StoredEntry, into kept: StoredEntry) throws {
        var versions = try journal.portable(double)
        versions.isFollowed = true
        let counted = importer.tally
        _ = try join(kept, versions)
        if let erasure = try journal.erasureTable.erasure(of: double.entry.uuid) {
            try journal.remember(erasure.withoutKeys, of: kept.entry.uuid)
        }
        if !double.isTrashed { try importer.discard(double.id, at: journal.clock.now()) }
        try journal.trash.removeRows(of: double)
        try journal.outbox.add(kept.entry.uuid)
        importer.tally = counted
        importer.tally.updated += 1
    }
}
