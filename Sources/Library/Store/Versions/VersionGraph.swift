import DaybookModel

/// Every version of one entry, each with its parents. What the entry says follows from these alone, so journals that
/// hold the same versions agree, in whatever order those came.
struct VersionGraph {
    /// Parents come before their children.
    private(set) var nodes: [VersionNode] = []
    /// How many of the nodes the journal had when the graph was read.
    private(set) var knownCount: Int = 0
    private var headID: Int = 0
    private var positions: [Int: Int] = [:]
    /// The texts, by their digests. One that was purged is missing.
    private var contents: [Int: Entry] = [:]

    /// Only a merge records versions. Each row that the history has gained since then is a child of the one before it,
    /// whichever program wrote it, and the entry's own row comes last.
    init(recorded: RecordedVersions?, past: [PastVersion], current: StoredEntry) {
        let rows = past + [PastVersion(entry: current.entry, timeTrashed: current.timeTrashed)]
        let digests = rows.map(\.entry.contentDigest)
        for (row, digest) in zip(rows, digests) { contents[digest] = row.entry }
        var firstUnrecorded = 0
        if let recorded, recorded.nodes.contains(where: { $0.id == recorded.head }) {
            for node in recorded.nodes { add(node) }
            headID = recorded.head
            firstUnrecorded = min(recorded.historyRows, past.count)
            keepHeadIfItCannotBeMergedAgain()
        }
        for index in firstUnrecorded..<rows.count {
            let row = rows[index]
            advance(to: digests[index], modified: row.entry.modified, isTrashed: row.timeTrashed != nil)
        }
        knownCount = nodes.count
    }

    /// The current version.
    var head: VersionNode { nodes[positions[headID] ?? 0] }

    /// Whether the head is a merge with a conflict, or stands for one whose parents were purged.
    var isInConflict: Bool {
        guard head.kind == .change, head.parents.count == 1, let parent = node(head.parents[0]) else {
            return head.kind == .conflict
        }
        return parent.kind == .conflict && parent.content == head.content && parent.isTrashed == head.isTrashed
    }

    func node(_ id: Int) -> VersionNode? { positions[id].map { nodes[$0] } }

    /// Nil if the text was purged.
    func entry(of node: VersionNode) -> Entry? {
        guard var entry = contents[node.content] else { return nil }
        entry.modified = node.modified
        return entry
    }

    /// Makes `entry` the current version, as a child of the head.
    mutating func advance(to entry: Entry, isTrashed: Bool) {
        advance(to: keep(entry), modified: entry.modified, isTrashed: isTrashed)
    }

    /// Makes `entry` the current version in this journal alone. Like a merge, it reaches others only as an ancestor.
    mutating func overrule(with entry: Entry) {
        let content = keep(entry)
        guard content != head.content || head.isTrashed else { return }
        headID = add(
            VersionNode(content: content, modified: entry.modified, isTrashed: false, kind: .merge, parents: [head]))
    }

    /// Adds a version that was made from `parent` without knowledge of any later one, and merges it in.
    mutating func branch(to entry: Entry, from parent: VersionNode?) {
        let content = keep(entry)
        guard content != parent?.content else { return }
        add(
            VersionNode(
                content: content, modified: entry.modified, isTrashed: false, parents: parent.map { [$0] } ?? []))
        mergeTips()
    }

    /// Takes in another journal's versions of the entry, and merges them in.
    mutating func absorb(_ other: VersionGraph) {
        contents.merge(other.contents) { ours, _ in ours }
        // A merge that nobody has built on is made anew, from all the versions.
        let needed = other.ancestry(of: other.nodes.filter { $0.kind == .change })
        for node in other.nodes where needed.contains(node.id) { add(node) }
        mergeTips()
    }

    /// The head's text is cut short by damage. Like a merge, it then gives way to the whole versions at the next merge.
    mutating func markHeadAsIncomplete() {
        let parents = head.parents.compactMap(node)
        guard !parents.isEmpty, head.id == nodes.last?.id else { return }
        let cut = nodes.removeLast()
        positions[cut.id] = nil
        headID = add(
            VersionNode(
                content: cut.content, modified: cut.modified, isTrashed: cut.isTrashed, kind: .merge, parents: parents))
    }

    /// Whether the two have a version in common, other than a bare template that both began as.
    func sharesWriting(with other: VersionGraph) -> Bool {
        nodes.contains { node in
            other.node(node.id) != nil
                && (!node.parents.isEmpty || entry(of: node).map(Wording.isBareTemplate) == false)
        }
    }

    /// The digests of the texts that only erased versions have. A merge of erased versions is erased with them.
    func contents(erasedBy erasure: Erasure) -> Set<Int> {
        var erased: Set<Int> = []
        for node in nodes {
            let hasOnlyErasedParents = !node.parents.isEmpty && node.parents.allSatisfy(erased.contains)
            let isErased =
                (node.kind != .change && hasOnlyErasedParents)
                || erasure.covers(node, contents[node.content], isLeftOver: hasOnlyErasedParents || node.isOverruling)
            if isErased { erased.insert(node.id) }
        }
        let kept = nodes.filter { !erased.contains($0.id) }.map(\.content)
        return Set(nodes.map(\.content)).subtracting(kept).intersection(contents.keys)
    }

    mutating func forget(_ digests: Set<Int>) {
        for digest in digests { contents[digest] = nil }
    }

    /// The ids of these versions and of all their ancestors.
    func ancestry(of versions: [VersionNode]) -> Set<Int> {
        var ids = Set(versions.map(\.id))
        for node in nodes.reversed() where ids.contains(node.id) { ids.formUnion(node.parents) }
        return ids
    }

    /// Those of the versions that are no ancestor of another, earliest first.
    func tips(among versions: [VersionNode]) -> [VersionNode] {
        let ancestors = ancestry(of: versions.flatMap(\.parents).compactMap(node))
        return versions.filter { !ancestors.contains($0.id) }.sorted { ($0.modified, $0.id) < ($1.modified, $1.id) }
    }

    private mutating func advance(to content: Int, modified: Int, isTrashed: Bool) {
        if nodes.isEmpty || head.content != content {
            let parents = nodes.isEmpty ? [] : [head]
            headID = add(VersionNode(content: content, modified: modified, isTrashed: false, parents: parents))
        }
        if head.isTrashed != isTrashed { repeatHead(isTrashed: isTrashed) }
    }

    private mutating func repeatHead(isTrashed: Bool) {
        headID = add(VersionNode(content: head.content, modified: head.modified, isTrashed: isTrashed, parents: [head]))
    }

    /// A merge whose parents were purged, or the version at which they parted, must stand for them from now on.
    private mutating func keepHeadIfItCannotBeMergedAgain() {
        guard head.kind != .change else { return }
        let sides = head.parents.compactMap(node).map { ancestry(of: [$0]) }
        let bases = tips(among: nodes.filter { node in sides.count { $0.contains(node.id) } > 1 })
        guard (head.parents + bases.map(\.id)).contains(where: { node($0).flatMap(entry) == nil }) else { return }
        repeatHead(isTrashed: head.isTrashed)
    }

    /// An entry that one side deleted and another changed stays.
    mutating func mergeTips() {
        let tips = tips(among: nodes.filter { $0.kind == .change && contents[$0.content] != nil })
        guard let latest = tips.last else { return }
        guard tips.count > 1, let merge = merge(of: tips) else {
            headID = latest.id
            return
        }
        let content = keep(merge.entry)
        let node = VersionNode(
            content: content, modified: latest.modified + (content == latest.content ? 0 : 1),
            isTrashed: tips.allSatisfy(\.isTrashed), kind: merge.hasConflict ? .conflict : .merge, parents: tips)
        headID = add(node)
    }

    private mutating func keep(_ entry: Entry) -> Int {
        let digest = entry.contentDigest
        contents[digest] = entry
        return digest
    }

    @discardableResult
    private mutating func add(_ node: VersionNode) -> Int {
        if let position = positions[node.id] {
            nodes[position].modified = max(nodes[position].modified, node.modified)
        } else {
            positions[node.id] = nodes.count
            nodes.append(node)
        }
        return node.id
    }
}
