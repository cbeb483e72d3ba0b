import DaybookModel
import DaybookQuery
import DaybookSearch
import DaybookStore
import DaybookSystem
import DaybookText

/// Finds entries by what people call them: an id, a date, "last", or a note's name or path.
package struct EntryLookup {
    package enum Scope: Sendable {
        case journal
        /// There "last" is the entry that was deleted last.
        case trash
    }

    private let search: JournalSearch
    private let scope: Scope

    package init(_ search: JournalSearch, in scope: Scope = .journal) {
        self.search = search
        self.scope = scope
    }

    /// At least one, oldest first. An id is given back without asking whether it exists.
    package func ids(named name: String) throws -> [Int] {
        if let id = Int(name) { return [id] }
        if name.lowercased() == "last" {
            guard let id = try lastID() else { throw EntryError.noLast(isInTrash: scope == .trash) }
            return [id]
        }
        do {
            let days = try days(named: name)
            let ids = try ids(on: days)
            guard !ids.isEmpty else { throw EntryError.noneOn(days, isInTrash: scope == .trash) }
            return ids
        } catch let error where error.kind == .badInput {
            // A note may be called "May" too.
            let notes = try ids(ofNotesNamed: name)
            guard !notes.isEmpty else { throw error }
            return notes
        }
    }

    /// Parts the name from the words to look for. The first word is the name, unless all of them are a note's.
    package func nameAndWords(in words: [String]) throws -> (name: String, words: [String]) {
        let whole = words.joined(separator: " ")
        let isOneName = try words.count > 1 && Int(words[0]) == nil && !ids(ofNotesNamed: whole).isEmpty
        return isOneName ? (whole, []) : (words[0], Array(words.dropFirst()))
    }

    /// For a change, which must never fall on an entry that was not meant.
    package func onlyID(named name: String) throws -> Int {
        let ids = try ids(named: name)
        guard ids.count == 1 else { throw EntryError.several(name: name, ids: ids) }
        return ids[0]
    }

    /// A path may be one that the shell has completed.
    private func ids(ofNotesNamed name: String) throws -> [Int] {
        guard scope == .journal, !name.isBlank else { return [] }
        let inFile = try search.journal.following.ids(inFile: FileSystem.resolved(name))
        return try inFile.isEmpty ? search.ids(ofNotesNamed: name) : inFile
    }

    private func days(named name: String) throws -> ClosedRange<Day> {
        let dates = TypedDates(clock: search.journal.clock)
        if let days = try? dates.daysNamingEntries(name) { return days }
        do {
            let day = try dates.entryDate(name).day
            return day...day
        } catch TypedDateError.unreadable, TypedDateError.notOneDay {
            throw EntryError.notAName(name)
        }
    }

    private func lastID() throws -> Int? {
        switch scope {
        case .journal: try search.journal.lastID()
        case .trash: try search.journal.trash.all().first?.entry.id
        }
    }

    private func ids(on days: ClosedRange<Day>) throws -> [Int] {
        switch scope {
        case .journal:
            var request = SearchRequest(query: "date:\(days.lowerBound.iso)..\(days.upperBound.iso)")
            request.sort = .oldest
            return try search.ids(request)
        case .trash:
            let entries = try search.journal.trash.all().map(\.entry).filter {
                $0.isDated && days.contains($0.date.day)
            }
            return entries.sorted { $0.date.instant < $1.date.instant }.map(\.id)
        }
    }
}
