import DaybookModel

/// What a purge erased of an entry. Other machines erase the same by it, and keep what was written without knowledge
/// of the purge.
struct Erasure: Equatable {
    /// The ids of the erased versions, and the digests of the words that went with them.
    var versions: Set<Int>
    /// False if only the history was purged.
    var isWhole: Bool
    /// The uuids that another journal may know the entry by. There are none if a double of it was kept.
    var keys: Set<String> = []

    /// After a purge of the history, someone may write the erased words again on purpose. So those go only with a
    /// version that `isLeftOver`.
    func covers(_ node: VersionNode, _ entry: Entry?, isLeftOver: Bool) -> Bool {
        if versions.contains(node.id) { return true }
        guard let entry, isWhole || isLeftOver else { return false }
        return versions.contains(Self.digest(ofWords: entry)) || versions.contains(Self.digest(ofText: entry))
    }

    func includes(_ other: Erasure) -> Bool { versions.isSuperset(of: other.versions) && (isWhole || !other.isWhole) }

    func union(_ other: Erasure?) -> Erasure {
        guard let other else { return self }
        return Erasure(
            versions: versions.union(other.versions), isWhole: isWhole || other.isWhole, keys: keys.union(other.keys))
    }

    /// For the entry under another of its uuids.
    var withoutKeys: Erasure { Erasure(versions: versions, isWhole: isWhole) }

    /// A version that was only starred, tagged or dated anew elsewhere has the same words, and goes too.
    private static func digest(ofWords entry: Entry) -> Int {
        EntryUUID.number(from: ["words", entry.title, entry.body, entry.storedMetadata.text])
    }

    private static func digest(ofText entry: Entry) -> Int {
        EntryUUID.number(from: ["text", entry.title, entry.body])
    }
}

extension Erasure {
    init(whole graph: VersionGraph) {
        let words = graph.nodes.compactMap(graph.entry).map(Self.digest(ofWords:))
        self.init(versions: Set(graph.nodes.map(\.id) + words), isWhole: true)
    }

    init(historyOf graph: VersionGraph) {
        func digests(_ nodes: [VersionNode]) -> Set<Int> {
            Set(nodes.compactMap(graph.entry).flatMap { [Self.digest(ofWords: $0), Self.digest(ofText: $0)] })
        }
        let earlier = graph.nodes.filter { $0.content != graph.head.content }
        let words = digests(earlier).subtracting(digests([graph.head]))
        self.init(versions: words.union(earlier.map(\.id)), isWhole: false)
    }
}

extension PortableEntry {
    func holdsText(of erasure: Erasure) -> Bool { !graph.contents(erasedBy: erasure).isEmpty }

    /// The entry without the erased texts, or nil if it has no others. A purged history never takes an entry's last
    /// text. With `keepingCurrent`, the current text stays whatever it is.
    func without(_ erasure: Erasure, keepingCurrent: Bool = false) -> PortableEntry? {
        var graph = graph
        let erased = graph.contents(erasedBy: erasure).subtracting(keepingCurrent ? [graph.head.content] : [])
        guard !erased.isEmpty else { return self }
        graph.forget(erased)
        // A merge that was made with the erased history knows what was deleted from it, and a new one would not.
        if !keepingCurrent && (erasure.isWhole || erased.contains(graph.head.content)) { graph.mergeTips() }
        guard var current = graph.entry(of: graph.head), !erased.contains(graph.head.content) else {
            return erasure.isWhole ? nil : self
        }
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
