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
        return Self.digests(of: entry).contains(where: versions.contains)
    }

    /// Whether that was the current text when the history was purged.
    func spares(_ node: VersionNode) -> Bool { versions.contains(Self.digest(ofSpared: node)) }

    func includes(_ other: Erasure) -> Bool { versions.isSuperset(of: other.versions) && (isWhole || !other.isWhole) }

    func union(_ other: Erasure?) -> Erasure {
        guard let other else { return self }
        return Erasure(
            versions: versions.union(other.versions), isWhole: isWhole || other.isWhole, keys: keys.union(other.keys))
    }

    /// For the entry under another of its uuids.
    var withoutKeys: Erasure { Erasure(versions: versions, isWhole: isWhole) }

    private static func digests(of entry: Entry) -> [Int] { [digest(ofTextAndFiles: entry), digest(ofText: entry)] }

    /// A version that was only given a star, a tag, a field or a date elsewhere has the same, and goes too.
    private static func digest(ofTextAndFiles entry: Entry) -> Int {
        EntryUUID.number(from: ["words", entry.title, entry.body] + entry.files.map(\.hash))
    }

    private static func digest(ofText entry: Entry) -> Int {
        EntryUUID.number(from: ["text", entry.title, entry.body])
    }

    private static func digest(ofSpared node: VersionNode) -> Int {
        EntryUUID.number(from: ["spared", String(node.content)])
    }
}

extension Erasure {
    init(whole graph: VersionGraph) {
        let words = graph.nodes.compactMap(graph.entry).map(Self.digest(ofTextAndFiles:))
        self.init(versions: Set(graph.nodes.map(\.id) + words), isWhole: true)
    }

    init(historyOf graph: VersionGraph) {
        func digests(_ nodes: [VersionNode]) -> Set<Int> { Set(nodes.compactMap(graph.entry).flatMap(Self.digests)) }
        let earlier = graph.nodes.filter { $0.content != graph.head.content }
        let words = digests(earlier).subtracting(digests([graph.head]))
        let spared = earlier.isEmpty ? [] : [Self.digest(ofSpared: graph.head)]
        self.init(versions: words.union(earlier.map(\.id) + spared), isWhole: false)
    }

    /// With the versions that another computer made from the purged history, once a merge has all that they added.
    /// They would keep nothing but the purged words.
    func withMergedOffshoots(in graph: VersionGraph) -> Erasure {
        guard !isWhole else { return self }
        var unaware = Set(graph.nodes.map(\.id)).intersection(versions)
        for node in graph.nodes
        where !node.parents.isEmpty && node.parents.allSatisfy(unaware.contains) && !spares(node) {
            unaware.insert(node.id)
        }
        let current = graph.ancestry(of: [graph.head])
        var wider = self
        for child in graph.nodes.reversed() where current.contains(child.id) {
            let isCleanMerge = child.kind == .merge && child.parents.count > 1 && !unaware.contains(child.id)
            for parent in child.parents.filter(unaware.contains).compactMap(graph.node) {
                let isCarriedOn = wider.versions.contains(child.id) && graph.hasAllWords(of: parent, in: child)
                if isCleanMerge || isCarriedOn, parent.content != graph.head.content {
                    wider.versions.insert(parent.id)
                }
            }
        }
        return wider
    }
}

extension VersionGraph {
    fileprivate func hasAllWords(of earlier: VersionNode, in later: VersionNode) -> Bool {
        guard let earlier = entry(of: earlier), let later = entry(of: later) else { return false }
        return !LineMerge.text(earlier.title + "\n" + earlier.body, hasLinesBeyond: later.title + "\n" + later.body)
            && Set(earlier.files.map(\.hash)).isSubset(of: later.files.map(\.hash))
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
