import DaybookModel

/// All that a journal knows under one uuid. A record needs no other, so records can come in any order, twice or never.
struct SyncRecord {
    let uuid: String
    var entry: PortableEntry?
    var tombstone: Tombstone?
    var erasure: Erasure?
    /// It is the same in every journal that has the same versions and knows of the same purges.
    var digest: Int = 0

    var namesFiles: Bool {
        entry.map { !$0.entry.files.isEmpty || $0.past.contains { !$0.entry.files.isEmpty } } ?? false
    }

    /// About what it takes in memory.
    var bytes: Int {
        let rows = entry.map { [$0.entry] + $0.past.map(\.entry) } ?? []
        return rows.reduce(Entry.bytesBesideBody) { $0 + $1.body.utf8.count + $1.title.utf8.count }
    }
}

extension Journal {
    /// Nil if the journal has nothing to say of that uuid. No purged text is in it, even one that a followed file holds.
    func syncRecord(of uuid: String) throws -> SyncRecord? {
        var record = SyncRecord(
            uuid: uuid, entry: try stored(uuid: uuid).map(portable), tombstone: try purgedTable.tombstone(of: uuid),
            erasure: try erasureTable.erasure(of: uuid))
        if let erasure = record.erasure { record.entry = record.entry?.without(erasure) }
        guard record.entry != nil || record.tombstone != nil || record.erasure != nil else { return nil }
        let graph = record.entry?.graph
        if let graph, let entry = record.entry {
            record.entry?.aliases = try entry.aliases.filter { try !isDouble(uuid: $0, of: graph) }
        }
        let changes = graph?.nodes.filter { $0.kind == .change }.map(\.id) ?? []
        let erased = [record.erasure?.whole, record.erasure?.history].map { ($0 ?? []).sorted().spaced }
        record.digest = EntryUUID.number(from: [changes.sorted().spaced] + erased)
        return record
    }

    /// Another journal would take the entry for its double, were it given that one's uuid as an alias.
    private func isDouble(uuid: String, of graph: VersionGraph) throws -> Bool {
        guard let other = try stored(uuid: uuid) else { return false }
        let texts = Set(graph.nodes.compactMap(graph.entry).map(\.textDigest))
        let otherGraph = try history.graph(of: other)
        return otherGraph.nodes.compactMap(otherGraph.entry).contains {
            texts.contains($0.textDigest) && !Wording.isBareTemplate($0)
        } || other.entry.textDigest == graph.entry(of: graph.head)?.textDigest
    }
}
