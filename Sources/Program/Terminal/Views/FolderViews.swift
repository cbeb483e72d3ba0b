import DaybookFolders
import DaybookMessages
import DaybookModel
import DaybookStore
import DaybookText
import DaybookTransfer

/// What `folders add` did.
package struct NewFolderView {
    private let folder: FollowedFolder
    private let entries: Int
    private let tally: NoteTally
    private let report: ImportReport

    package init(folder: FollowedFolder, entries: Int, tally: NoteTally, found: FolderReport, isDryRun: Bool) {
        var counts = found.tally
        (counts.added, counts.updated, counts.trashed) = (tally.added, tally.updated, tally.trashed)
        counts.keptBesideIDs = tally.keptBesideIDs
        counts.unchanged = max(entries - tally.added - tally.updated, 0)
        let source = ImportReport.Source(path: folder.path, format: found.formatName, remarks: found.remarks)
        report = ImportReport(sources: [source], tally: counts, isDryRun: isDryRun)
        self.folder = folder
        self.entries = entries
        self.tally = tally
    }

    package var json: JSON {
        let own: JSONObject = [
            "name": .string(folder.name), "path": .string(folder.path), "entries": .integer(entries),
            "adopted": .integer(tally.adopted),
        ]
        return .object(JSONObject(members: own.members + (report.json.object?.members ?? [])))
    }

    package func lines(layout: Layout) -> [StyledText] {
        guard !report.isDryRun else { return report.lines(layout: layout) }
        let adopted = tally.adopted > 0 ? ", of which the journal had \(tally.adopted.grouped) already" : ""
        let name =
            folder.name.allSatisfy { $0.isLetter || $0.isNumber || "-_".contains($0) }
            ? folder.name : "\"\(folder.name)\""
        let hint = "Every search catches up with its files. To search only these, add in:\(name)"
        return report.lines(layout: layout)
            + layout.paragraph(
                StyledText("Following \(folder.path): \(entries.counting("entry", "entries"))\(adopted)."))
            + layout.paragraph(StyledText(hint, .faint))
    }
}

extension FolderState {
    package var json: JSON {
        .object([
            "name": .string(folder.name), "path": .string(folder.path), "entries": .integer(entries),
            "available": .bool(!isAway), "problems": .strings(notices.map { Message($0).cause }),
            "options": .object(folder.options.json),
        ])
    }
}

extension [FolderState] {
    package func lines(layout: Layout) -> [StyledText] {
        guard !isEmpty else { return ["No folder is followed. To follow one, run: \(layout.program) folders add PATH"] }
        let rows = map { state in
            let count = StyledText(" · " + state.entries.counting("entry", "entries"), .faint)
            return (StyledText(state.folder.name, .heading), StyledText(state.folder.path) + count)
        }
        let problems = flatMap(\.notices).map(Message.init).flatMap {
            layout.paragraph(StyledText($0.cause, .notice))
                + layout.paragraph(StyledText($0.nextStep, .faint), indent: 2)
        }
        return layout.table(rows) + (problems.isEmpty ? [] : [""] + problems)
    }
}
