import DaybookModel

extension Importer {
    /// Undoing an import is an edit that follows the versions which it brought, so no merge would bring them back.
    /// This makes that change again, if the source has one of those versions and does not know of the undoing.
    /// Returns whether it did.
    func redoIfUndone(_ id: Int, sourceHas versions: Set<Int>) throws -> Bool {
        guard log?.marksOfUndoing[id] != nil, let stored = try journal.stored(id),
            let (before, after) = try journal.importChangeTable.undoneChange(of: id)
        else { return false }
        var graph = try journal.history.graph(of: stored)
        guard let undoneIndex = graph.nodes.lastIndex(where: after.isState),
            let first = graph.nodes[..<undoneIndex].last(where: before.isState),
            let base = graph.entry(of: first), let undone = graph.entry(of: graph.nodes[undoneIndex])
        else { return false }
        let undoneNode = graph.nodes[undoneIndex]
        let brought = graph.ancestry(of: [undoneNode]).subtracting(graph.ancestry(of: [first]))
        let undoing = graph.nodes.filter { $0.parents.contains(undoneNode.id) }.map(\.id)
        guard !versions.isDisjoint(with: brought), versions.isDisjoint(with: undoing) else { return false }

        try logState(of: id)
        _ = try takeMarkOfUndoing(id)
        var redone = FieldMerge(base: base, earlier: stored.entry, later: undone).entry
        redone.modified = journal.trash.timeAfterLastChange(of: stored.entry)
        graph.advance(to: redone, isTrashed: EntryState(stored) == before ? after.isTrashed : stored.isTrashed)
        try save(graph, over: stored)
        return true
    }
}

extension EntryState {
    fileprivate func isState(of node: VersionNode) -> Bool { node.content == content && node.isTrashed == isTrashed }
}
