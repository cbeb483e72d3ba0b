import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookSystem
import DaybookTerminal
import DaybookViewModels

extension Context {
    func showEntry() throws -> Outcome {
        let search = try journalSearch()
        let (name, sought) = try EntryLookup(search).nameAndWords(in: words)
        let entries = try EntryLookup(search).ids(named: name).map { id in
            let row = try search.row(for: id, request(for: sought))
            return (
                row: row, path: try search.journal.following.notePath(of: id),
                backlinks: try search.backlinks(to: row.entry)
            )
        }
        if options.wantsJSON {
            let objects = entries.map { $0.row.entry.jsonWithID(adding: $0.backlinks.adding(to: .path($0.path))) }
            try console.show(json: objects.count == 1 ? objects[0] : .array(objects))
        } else {
            let pages = entries.map {
                EntryView.lines(of: $0.row, notePath: $0.path, fromMatch: options.startsAtMatch, layout: layout)
                    + $0.backlinks.lines(layout: layout)
            }
            try console.show(Array(pages.joined(separator: EntryView.divider(layout: layout))))
        }
        return .done
    }

    func history() throws -> Outcome {
        let journal = try journalCaughtUp()
        let versions = try journal.history.versions(of: entryID(named: words[0], in: journal))
        try show(
            json: .array(versions.map(\.json)),
            or: HistoryView.lines(of: Revision.list(from: versions), zone: clock.zone, layout: layout))
        return .done
    }
}
