import DaybookIndex
import DaybookSystem
import DaybookText

/// Where an evaluation gets its postings: from within the scope, and read once where they are likely to be needed
/// again. It lives for one transaction.
final class TermSource {
    /// A slot with more terms than this, as a short prefix has, is streamed and never kept.
    static let mostKeptTerms: Int = 64

    /// The only entries that exist for the search, if it has a scope.
    let scope: EntrySet?
    let index: IndexSnapshot
    let memory: SearchMemory
    private let isCancelled: () -> Bool
    private var reader: PostingsReader?

    init(_ index: IndexSnapshot, scope: [Int]?, memory: SearchMemory, isCancelled: @escaping () -> Bool) {
        self.index = index
        self.scope = scope.map { EntrySet($0) }
        self.memory = memory
        self.isCancelled = isCancelled
    }

    var entryCount: Int { scope?.count ?? index.state.entries }

    func newTally() -> Tally { Tally(entryCount: index.state.entries) }

    func postings(of term: Term) throws -> Postings {
        if isCancelled() { throw Cancelled() }
        if let known = memory.postings[term] { return known }
        let postings = try withinScope(openReader().postings(of: term))
        memory.keep(postings, of: term)
        return postings
    }

    func forEachPostings(of terms: [Term], _ body: (Postings) throws -> Void) throws {
        guard terms.count > Self.mostKeptTerms else { return try terms.forEach { try body(postings(of: $0)) } }
        var rest = terms[...]
        while !rest.isEmpty {
            if isCancelled() { throw Cancelled() }
            let some = try openReader().postings(ofFirst: rest, byteCount: Self.bytesOfBatch)
            for postings in some { try body(withinScope(postings)) }
            rest = rest.dropFirst(some.count)
        }
    }

    /// A measure of how common a slot is, for taking the rarest first. One of many terms counts as the commonest.
    func size(of terms: [Term]) throws -> Int {
        terms.count < 8 ? try terms.reduce(0) { try $0 + postings(of: $1).byteCount } : .max
    }

    /// The entries that have any of the terms, by ascending id.
    func ids(withAnyOf terms: [Term]) throws -> [Int] {
        if terms.count == 1 { return try postings(of: terms[0]).ids() }
        let tally = newTally()
        try forEachPostings(of: terms) { postings in
            _ = try tally.addMany { add in try postings.forEach { add($0.id, 0) } }
        }
        return tally.hits.ids
    }

    private func openReader() throws -> PostingsReader {
        let reader = try reader ?? index.postingsReader()
        self.reader = reader
        return reader
    }

    private func withinScope(_ postings: Postings) throws -> Postings {
        guard let scope else { return postings }
        return try postings.filter(scope.contains)
    }
}
