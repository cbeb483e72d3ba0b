import DaybookModel

// Keeps what is known of the notes that entries were read from.
extension Importer {
    /// Takes in what a record or another journal says of an entry that is here already. Call it once the entry has been
    /// updated. A path that is known stays, unless it is to be replaced and the entry follows no file.
    func learn(_ other: Origin, of id: Int, replacingPath: Bool) throws {
        guard other != Origin() else { return }
        var origin = try journal.originTable.origin(of: id)
        guard origin != other else { return }
        let mayReplace = try replacingPath && journal.following.notePath(of: id) == nil
        if !other.path.isEmpty && (origin.path.isEmpty || mayReplace) {
            (origin.path, origin.name, origin.isExcluded) = (other.path, other.name, other.isExcluded)
        }
        if let date = other.standInDate, try journal.stored(id)?.entry.date.iso == date.iso {
            origin.standInDate = date
        }
        try set(origin, of: id)
    }

    /// Returns whether that changed anything.
    @discardableResult
    func set(_ origin: Origin, of id: Int) throws -> Bool {
        let known = try journal.originTable.origin(of: id)
        guard origin != known else { return false }
        // The index does not have an entry that this import added.
        if id < firstAddedID ?? .max { try IndexQueue(database: journal.database).add(id, indexedWith: known) }
        try journal.originTable.save(origin, of: id)
        return true
    }
}
