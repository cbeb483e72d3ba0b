import DaybookModel

extension PortableEntry {
    func holdsText(of erasure: Erasure) -> Bool { !graph.contents(erasedBy: erasure).isEmpty }

    /// The entry without the erased texts, or nil if it has no others. A purged history never takes an entry's last
    /// text. With `keepingCurrent`, the current text stays whatever it is.
    func without(_ erasure: Erasure, keepingCurrent: Bool = false) -> PortableEntry? {
        guard let rest = erasing(erasure.ofWhole, keepingCurrent: keepingCurrent) else { return nil }
        return rest.erasing(erasure.ofHistory, keepingCurrent: keepingCurrent) ?? rest
    }

    /// Nil if no text is left.
    private func erasing(_ erasure: Erasure, keepingCurrent: Bool) -> PortableEntry? {
        guard !erasure.isEmpty else { return self }
        var graph = graph
        var erased = graph.contents(erasedBy: erasure).subtracting(keepingCurrent ? [graph.head.content] : [])
        guard !erased.isEmpty else { return self }
        graph.forget(erased)
        // A merge that was made with the erased history knows what was deleted from it, and a new one would not.
        if !keepingCurrent && (erasure.isWhole || erased.contains(graph.head.content)) { graph.mergeTips() }
        guard var current = graph.entry(of: graph.head) else { return nil }
        // The versions that are left may add up to an erased text, which is then theirs.
        erased.remove(graph.head.content)
        (current.id, current.uuid) = (entry.id, entry.uuid)
        var kept = self
        if !current.hasSameContent(as: entry) { kept.past.append(PastVersion(entry: entry)) }
        kept.past.removeAll { erased.contains($0.entry.contentDigest) }
        let timeTrashed = graph.head.isTrashed ? stored.timeTrashed ?? current.modified : nil
        kept.stored = StoredEntry(entry: current, timeTrashed: timeTrashed)
        kept.recorded = RecordedVersions(nodes: graph.nodes, head: graph.head.id, historyRows: kept.past.count)
        return kept
    }
}
