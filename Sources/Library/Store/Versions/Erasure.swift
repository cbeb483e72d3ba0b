import DaybookModel

/// What purges erased of an entry. Other machines erase the same by it, and keep what was written without knowledge
/// of the purge. Each set has the ids of the erased versions, and the digests of the words that went with them.
struct Erasure: Equatable {
    /// What went when the entry itself was purged.
    var whole: Set<Int> = []
    /// What went when only its history was.
    var history: Set<Int> = []
    /// The uuids that another journal may know the entry by. There are none if a double of it was kept.
    var keys: Set<String> = []

    var isEmpty: Bool { whole.isEmpty && history.isEmpty }
    var isWhole: Bool { !whole.isEmpty }
    var ofWhole: Erasure { Erasure(whole: whole) }
    var ofHistory: Erasure { Erasure(history: history) }

    /// For the entry under another of its uuids.
    var withoutKeys: Erasure { Erasure(whole: whole, history: history) }

    /// After a purge of the history, someone may write the erased words again on purpose. So those go only with a
    /// version that `isLeftOver`.
    func covers(_ node: VersionNode, _ entry: Entry?, isLeftOver: Bool) -> Bool {
        if whole.contains(node.id) || history.contains(node.id) { return true }
        guard let entry, isWhole || isLeftOver else { return false }
        return Self.digests(of: entry).contains { whole.contains($0) || (isLeftOver && history.contains($0)) }
    }

    /// Whether that was the current text when the history was purged.
    func spares(_ node: VersionNode) -> Bool { history.contains(Self.digest(ofSpared: node)) }

    func includes(_ other: Erasure) -> Bool {
        whole.isSuperset(of: other.whole) && history.isSuperset(of: other.history)
    }

    func union(_ other: Erasure?) -> Erasure {
        guard let other else { return self }
        return Erasure(
            whole: whole.union(other.whole), history: history.union(other.history), keys: keys.union(other.keys))
    }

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
    /// The texts that `earlier` purges took from its history go with it, wherever they still are.
    init(whole graph: VersionGraph, after earlier: Erasure?) {
        let words = graph.nodes.compactMap(graph.entry).map(Self.digest(ofTextAndFiles:))
        self.init(whole: Set(graph.nodes.map(\.id) + words).union(earlier?.history ?? []))
    }

    init(historyOf graph: VersionGraph) {
        func digests(_ nodes: [VersionNode]) -> Set<Int> { Set(nodes.compactMap(graph.entry).flatMap(Self.digests)) }
        let earlier = graph.nodes.filter { $0.content != graph.head.content }
        let words = digests(earlier).subtracting(digests([graph.head]))
        let spared = earlier.isEmpty ? [] : [Self.digest(ofSpared: graph.head)]
        self.init(history: words.union(earlier.map(\.id) + spared))
    }

    /// With the versions that another computer made from the purged history, once a merge has all that they added.
    /// They would keep nothing but the purged words.
    func withMergedOffshoots(in graph: VersionGraph) -> Erasure {
        var unaware = Set(graph.nodes.map(\.id)).intersection(history)
        for node in graph.nodes where !node.parents.isEmpty && node.parents.allSatisfy(unaware.contains) {
            if !spares(node) { unaware.insert(node.id) }
        }
        let current = graph.ancestry(of: [graph.head])
        var wider = self
        for child in graph.nodes.reversed() where current.contains(child.id) {
            let isCleanMerge = child.kind == .merge && child.parents.count > 1 && !unaware.contains(child.id)
            for parent in child.parents.filter(unaware.contains).compactMap(graph.node) {
                let isCarriedOn = wider.history.contains(child.id) && graph.hasAllWords(of: parent, in: child)
                if isCleanMerge || isCarriedOn, parent.content != graph.head.content { wider.history.insert(parent.id) }
            }
        }
        return wider
    }
}

extension VersionGraph {
    fileprivate func hasAllWords(of earlier: VersionNode, in later: VersionNode) -> Bool {
        guard let earlier = entry(of: earlier), let later = entry(of: later) else { return false }
        return !LineMerge.text(earlier.title + "\n" + earlier.body, hasLinesBeyond: later.title + "\n" + later.body)
            && earlier.metadata.members.allSatisfy { later.metadata[$0.key] == $0.value }
            && earlier.files.allSatisfy(later.files.contains)
    }
}
