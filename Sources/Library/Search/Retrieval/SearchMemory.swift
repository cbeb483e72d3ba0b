import DaybookIndex
import DaybookText

/// What has been read from one state of the index, and may be needed again.
final class SearchMemory {
    private static let mostBytes: Int = 32 << 20

    /// It keeps the chunks that it has read.
    let lengths: PackedColumn
    let phrases: RecentPhrases = RecentPhrases()
    private(set) var postings: [Term: Postings] = [:]
    private var byteCount: Int = 0

    init(of index: IndexSnapshot) {
        lengths = index.lengths
    }

    /// Past a limit, postings are read again when they are needed again.
    func keep(_ new: Postings, of term: Term) {
        guard byteCount + new.byteCount < Self.mostBytes else { return }
        byteCount += new.byteCount
        postings[term] = new
    }

    fileprivate func makeRoom() {
        guard byteCount > Self.mostBytes * 3 / 4 else { return }
        postings = [:]
        byteCount = 0
    }
}

/// Hands one key's memory on to the next, for as long as nothing is written to the journal.
final class TypingMemory {
    private var last: SearchMemory?
    private var revision: IndexRevision?

    func memory(of index: IndexSnapshot) throws -> SearchMemory {
        let current = try IndexRevision(of: index)
        let memory = (current == revision ? last : nil) ?? SearchMemory(of: index)
        memory.makeRoom()
        (last, revision) = (memory, current)
        return memory
    }
}
