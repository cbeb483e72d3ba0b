import DaybookFolders
import DaybookMessages
import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookSystem

/// Decides which entries an assistant may see. It is judged anew at each call, and in doubt it shows less.
final class MCPBound {
    private static let mostAttempts: Int = 3

    /// Only its matches can be seen. Nil stands for every entry.
    let query: String?
    private let includesPrivate: Bool
    /// The entries that had the private tag at the last look.
    private var privateIDs: Set<Int> = []
    /// Whether any entry was left out as private at the last look.
    private(set) var hidesPrivate: Bool = false
    /// Why the bound no longer holds. The server must then stop.
    private(set) var failure: (any Error)?

    init(query: String?, includesPrivate: Bool) {
        self.query = query
        self.includesPrivate = includesPrivate
    }

    /// Runs `body` on a search from which private entries and `staleIDs` are hidden.
    func hiding<Answer>(staleIDs: [Int], from search: JournalSearch, _ body: (JournalSearch) throws -> Answer) throws
        -> Answer
    {
        var hidden = try hiddenIDs(in: search)
        for _ in 0..<Self.mostAttempts {
            var bounded = search
            bounded.hiddenIDs = hidden.union(staleIDs)
            let answer = Result { try body(bounded) }
            // Another program may have tagged an entry, or renamed a tag, since the first look.
            let hiddenNow = try hiddenIDs(in: search)
            if hiddenNow.isSubset(of: hidden) { return try answer.get() }
            hidden = hiddenNow
        }
        throw FolderError.keepsChanging
    }

    private func idsWithPrivateField(in search: JournalSearch) throws -> [Int] {
        var ids: [Int] = []
        try search.journal.forEach(of: search.ids(SearchRequest(query: "has:" + Entry.privateTag))) { entry in
            if entry.hasPrivateField { ids.append(entry.id) }
        }
        return ids
    }

    private func hiddenIDs(in search: JournalSearch) throws -> Set<Int> {
        do {
            let tagged = Set(try search.ids(SearchRequest(query: "tag:" + Entry.privateTag)))
            // The tag has gone from entries that are still there, as it does when it is renamed.
            let hasGone = try tagged.isEmpty && privateIDs.contains { try search.journal.entryIfPresent($0) != nil }
            if hasGone && !includesPrivate { throw ScopeError.noSuchTag(Entry.privateTag) }
            try query.map { try search.check(scopeQuery: $0, optionalTag: hasGone ? nil : Entry.privateTag) }
            privateIDs = tagged
            let hidden = includesPrivate ? [] : try tagged.union(idsWithPrivateField(in: search))
            hidesPrivate = !hidden.isEmpty
            return try hidden.union(search.journal.following.strayIDs(ofFilesOf: hidden))
        } catch  where error.kind == .badInput {
            failure = error
            throw ToolError.boundFailed
        }
    }
}
