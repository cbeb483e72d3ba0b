import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookText

extension Clock {
    /// Always Friday, 15 March 2024, at noon in UTC.
    package static let fixed = Clock(zone: .utc) { 1_710_504_000 }
}

extension Entry {
    package init(
        _ body: String, title: String = "", date: String = "2020-01-01", tags: [String] = [], isStarred: Bool = false
    ) {
        self.init(
            date: date.withBytes(EntryDate.init(stored:)), title: title, body: body, tags: tags, isStarred: isStarred)
    }
}

/// A real journal in a scratch folder. Its entries have the ids 1, 2, 3 and so on.
package final class TestJournal {
    package let scratch: Scratch
    package let journal: Journal

    package init(entries: [Entry], clock: Clock = .fixed) throws {
        scratch = try Scratch()
        journal = try Journal(path: scratch.path("journal.db"), opening: .creatingIfNeeded, clock: clock)
        _ = try journal.importing { importer in
            for entry in entries {
                try importer.receive(ImportRecord(entry: entry, identity: .content(dateAsWritten: entry.date.iso)))
            }
        }
    }

    package convenience init(_ bodies: String...) throws {
        try self.init(entries: bodies.map { Entry($0) })
    }

    package var search: JournalSearch { JournalSearch(journal) }

    /// A second connection, as another process would have.
    package func reopened() throws -> Journal {
        try Journal(path: journal.path, opening: .existing, clock: journal.clock)
    }

    /// Sorted, and not widened.
    package func ids(_ query: String) throws -> [Int] {
        try search.ids(SearchRequest(query: query)).sorted()
    }

    package func page(_ query: String) throws -> ResultPage {
        try search.page(SearchRequest(query: query), range: 0..<100)
    }
}
