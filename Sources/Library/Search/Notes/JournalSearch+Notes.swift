import DaybookIndex
import DaybookModel
import DaybookStore

/// The entries that link to one.
package struct Backlinks: Equatable, Sendable {
    private static let mostEntries: Int = 20

    /// The id of the entry that they link to.
    package private(set) var target: Int = 0
    /// Of them all, the newest first.
    package private(set) var ids: [Int] = []
    /// The newest of them.
    package private(set) var entries: [Entry] = []

    package init() {}

    fileprivate init(to entry: Entry, in context: SearchContext) throws {
        target = entry.id
        let ids = try context.evaluator.ids(linkingTo: entry)
        let precedences = try context.index.stamps.map(ids) { DateAndStar(bits: $1).precedence(newestFirst: true) }
        self.ids = zip(precedences, ids).sorted(by: >).map(\.1)
        entries = try self.ids.prefix(Self.mostEntries).map(context.entry)
    }
}

extension JournalSearch {
    /// The entries of the notes with this name, path, title or alias, by rising id.
    package func ids(ofNotesNamed name: String) throws -> [Int] {
        try within(nil) { context in
            try context.evaluator.ids(named: name).filter { try journal.entry($0).origin != Origin() }
        }
    }

    /// There are none while the index is damaged or out of date, since reading an entry must not depend on it.
    package func backlinks(to entry: Entry) throws -> Backlinks {
        let found = try journal.withIndexIfCurrent { index in
            let context = try SearchContext(index, by: self, scopeQuery: nil)
            return try Backlinks(to: entry, in: context)
        }
        return found ?? Backlinks()
    }
}
