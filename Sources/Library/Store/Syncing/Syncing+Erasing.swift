import DaybookModel

extension Syncing {
    /// Erases here what was purged elsewhere. Returns how many entries lost some or all of their versions, and the
    /// drafts of those that are gone. A draft has words that no purge knew of, so it becomes that of a new entry.
    package func followPurges() throws -> (entryCount: Int, draftPaths: [String]) {
        guard try !journal.reading({ try journal.outbox.uuidsWithErasures().isEmpty }) else { return (0, []) }
        return try journal.transaction {
            try journal.database.execute("PRAGMA secure_delete = ON")
            let erasedIDs = try journal.outbox.uuidsWithErasures().compactMap { uuid in
                let id = try journal.storedID(uuid: uuid)
                return try erasePurgedTexts(of: uuid) ? id : nil
            }
            guard !erasedIDs.isEmpty else { return (0, []) }
            try set(.owesRewrite, to: "1")
            try set(.lastReceived, to: String(journal.clock.now()))
            let goneIDs = try erasedIDs.filter { try journal.stored($0) == nil }
            return (erasedIDs.count, goneIDs.flatMap(journal.drafts.makeNew(ofEntry:)))
        }
    }

    /// Erased words linger in the index and in free pages. The debt is noted in the journal, so a kill only puts it off.
    package func rewriteIfOwed(progress: (Double) -> Void) throws {
        guard !journal.database.isInTransaction, try value(of: .owesRewrite) != nil else { return }
        try journal.erasing(progress: progress) {}
        try set(.owesRewrite, to: nil)
    }

    /// A followed note keeps the text that its file has. Returns whether anything was erased.
    private func erasePurgedTexts(of uuid: String) throws -> Bool {
        guard let stored = try journal.stored(uuid: uuid), let known = try journal.erasureTable.erasure(of: uuid)
        else { return false }
        let ours = try journal.portable(stored)
        let erasure = known.withMergedOffshoots(in: ours.graph)
        try journal.remember(erasure, of: uuid)
        let isFollowed = try journal.noteTable.link(of: stored.id) != nil
        guard let kept = ours.without(erasure, keepingCurrent: isFollowed) else {
            if !stored.isTrashed { try journal.trash.discard(stored.id, at: journal.clock.now()) }
            try journal.trash.erase(stored)
            return true
        }
        guard kept.past.map(\.entry) != ours.past.map(\.entry) || kept.entry != ours.entry else { return false }
        let graph = kept.graph
        try journal.history.save(graph, over: stored)
        try journal.historyTable.erase(stored.id)
        for version in kept.past { try journal.historyTable.add(version, to: stored.id) }
        try journal.history.record(graph, of: kept.entry)
        return true
    }
}
