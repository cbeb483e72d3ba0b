import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookSystem
import DaybookViewModels
import Terminal

extension Context {
    func showEntry() throws -> Outcome {
        let search = try JournalSearch(journal())
        let request = request(for: words.dropFirst())
        let rows = try EntryLookup(search).ids(named: words[0]).map { try search.row(for: $0, request) }
        let objects = { rows.map { $0.entry.jsonWithID() } }
        try show(
            json: rows.count == 1 ? objects()[0] : .array(objects()), or: EntryView.lines(of: rows, layout: layout))
        return .done
    }

    func history() throws -> Outcome {
        let journal = try journal()
        let versions = try journal.history(of: entryID(named: words[0], in: journal))
        try show(
            json: .array(versions.map(\.json)),
            or: HistoryView.lines(of: Revision.list(from: versions), zone: clock.zone, layout: layout))
        return .done
    }
}
