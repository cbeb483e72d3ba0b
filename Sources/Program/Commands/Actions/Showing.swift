import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookSystem
import DaybookViewModels
import Terminal

extension Context {
    func showEntry() throws -> Outcome {
        let id = try number(words[0])
        let row = try JournalSearch(journal()).row(for: id, request(for: words.dropFirst()))
        try show(json: row.entry.jsonWithID(), or: EntryView.lines(of: row, layout: layout))
        return .done
    }

    func history() throws -> Outcome {
        let id = try number(words[0])
        let versions = try journal().history(of: id)
        try show(
            json: .array(versions.map(\.json)),
            or: HistoryView.lines(of: Revision.list(from: versions), zone: clock.zone, layout: layout))
        return .done
    }
}
