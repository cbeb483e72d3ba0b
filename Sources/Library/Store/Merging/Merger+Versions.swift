import DaybookModel
import DaybookSystem

// What becomes of an entry that both journals have, and of one that the other has purged.
extension Merger {
    func mergeVersions(_ ours: StoredEntry, _ theirs: PortableEntry) throws {
        if try haveOnlyTheSameVersion(ours, theirs) {
            if theirs.entry.modified > ours.entry.modified {
                try journal.entryTable.setModified(theirs.entry.modified, of: ours.id)
            }
            importer.tally.unchanged += 1
            return
        }
        var graph = try journal.history.graph(of: ours)
        let headBefore = graph.head.id
        graph.absorb(theirs.graph)
        let link = try journal.noteTable.link(of: ours.id)
        let hasNews = graph.nodes.dropFirst(graph.knownCount).contains { $0.kind == .change }
        guard hasNews || (link == nil && graph.head.id != headBefore) else {
            importer.tally.unchanged += 1
            return
        }
        if let link { try spare(link, in: &graph, ours, theirs) }
        try namingOversized(theirs.entry) {
            try importer.save(graph, over: ours, timeTrashed: theirs.stored.timeTrashed)
        }
    }

    /// This is by far the commonest case.
    private func haveOnlyTheSameVersion(_ ours: StoredEntry, _ theirs: PortableEntry) throws -> Bool {
        guard !ours.isTrashed, !theirs.stored.isTrashed, ours.entry.hasSameContent(as: theirs.entry) else {
            return false
        }
        return try theirs.past.isEmpty && theirs.recorded == nil && journal.historyTable.rowCount(of: ours.id) == 0
    }

    /// A followed note's text is its file's to change, so it takes only the marks of the merged version.
    private func spare(_ link: NoteRow, in graph: inout VersionGraph, _ ours: StoredEntry, _ theirs: PortableEntry)
        throws
    {
        guard let merged = graph.entry(of: graph.head) else { return }
        if theirs.isFollowed && !FileSystem.mayExist(link.path) {
            // The other journal can see the file, and this one cannot.
            var link = link
            link.isGone = graph.head.isTrashed
            try journal.noteTable.save(link)
            return try journal.following.forgetStamp(ofFile: link.path)
        }
        var kept = ours.entry
        (kept.tags, kept.isStarred, kept.modified) = (merged.tags, merged.isStarred, merged.modified + 1)
        kept.files = merged.files
        kept.metadata.members.removeAll { !link.isFieldOfFile($0.key) }
        kept.metadata = link.fields(ofFile: kept.metadata, adding: merged.metadata)
        if try journal.provenanceTable.lastImport(of: ours.id)?.isUndated == true { kept.date = merged.date }
        // Two journals whose files differ for a while would otherwise answer each other's versions without end.
        if theirs.isFollowed { return graph.overrule(with: kept) }
        // A tag that was written into the text elsewhere may be meant to hide the note.
        let present = Set(kept.tagsThatHide.map(Tags.key))
        kept.tags += Tags.distinct(merged.tagsThatHide).filter { !present.contains(Tags.key($0)) }
        graph.advance(to: kept, isTrashed: false)
        if LineMerge.text(merged.body, hasLinesBeyond: kept.body) {
            try importer.keepBeside(ours, theirs.entry)
        }
    }

    /// What was purged there goes to the trash here, since only the user erases. It goes only once, so that an entry
    /// restored afterwards stays.
    func follow(_ purged: [Tombstone]) throws {
        var candidates = Candidates(for: importer)
        for key in purged.flatMap({ [$0.uuid] + $0.aliases }) {
            try candidates.add(importer.entries(withKey: key), includingPurged: false, where: isUnclaimed)
        }
        let evidence = purged.map { Evidence(Tombstone(uuid: $0.uuid, aliases: $0.aliases, texts: $0.texts)) }
        for (tombstone, match) in zip(purged, try candidates.match(Resolver.Side(evidence: evidence) { _ in nil })) {
            if case .entry(let id) = match {
                try trashOnce(id)
            } else if tombstone.texts.isEmpty, let id = try journal.storedID(uuid: tombstone.uuid), isUnclaimed(id) {
                try trashOnce(id)
            } else if try importer.isFree(uuid: tombstone.uuid) {
                try journal.purgedTable.add(tombstone)
                try journal.outbox.add(tombstone.uuid)
            }
        }
    }

    private func trashOnce(_ id: Int) throws {
        guard try !journal.provenanceTable.isPurgedElsewhere(id) else { return }
        try journal.provenanceTable.markPurgedElsewhere(id)
        guard let entry = try journal.entryTable.entry(id) else { return }
        try importer.discard(id, at: journal.trash.timeAfterLastChange(of: entry))
    }
}
