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
        if let number = options.fileNumber {
            return try showFile(number, of: entries.map(\.row.entry), in: search.journal)
        }
        if options.wantsJSON {
            let objects = try entries.map { row, path, backlinks in
                var object = row.entry.jsonWithID(adding: backlinks.adding(to: .path(path))).object ?? [:]
                object["files"] = try search.journal.describe(row.entry.files)
                return JSON.object(object)
            }
            try console.show(json: objects.count == 1 ? objects[0] : .array(objects))
        } else {
            let files = FilesView(states: try search.journal.files.states(of: entries.flatMap(\.row.entry.files)))
            let pages = entries.map {
                EntryView.lines(
                    of: $0.row, notePath: $0.path, files: files, fromMatch: options.startsAtMatch, layout: layout)
                    + $0.backlinks.lines(layout: layout)
            }
            try console.show(Array(pages.joined(separator: EntryView.divider(layout: layout))))
            if File.standardOutput.isTerminal { try drawPictures(of: entries.map(\.row.entry), in: search.journal) }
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
