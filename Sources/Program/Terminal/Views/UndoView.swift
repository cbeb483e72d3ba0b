import DaybookMessages
import DaybookModel
import DaybookStore

/// What `import --undo` did.
package struct UndoView {
    private let report: UndoReport
    private let isDryRun: Bool
    private let date: EntryDate

    package init(_ report: UndoReport, isDryRun: Bool, zone: Zone) {
        self.report = report
        self.isDryRun = isDryRun
        date = EntryDate(instant: report.time, in: zone)
    }

    package var json: JSON {
        .object([
            "imported": .string(date.iso), "trashed": .integer(report.trashed), "reverted": .integer(report.reverted),
            "kept": .integer(report.keptIDs.count), "kept_ids": .array(report.keptIDs.map(JSON.integer)),
            "dry_run": .bool(isDryRun),
        ])
    }

    package func lines(layout: Layout) -> [StyledText] {
        let counts = "\(report.trashed.grouped) moved to the trash, \(report.reverted.grouped) reverted"
        var lines = [StyledText("Undoing the import of \(date.day.shortName), \(date.time ?? ""): \(counts).")]
        if !report.keptIDs.isEmpty {
            let kept = report.keptIDs.count.counting("entry stays as it is", "entries stay as they are")
            lines.append(StyledText("\(kept), being edited since or followed: \(report.keptIDs.listed).", .notice))
        }
        if isDryRun { lines.append(StyledText("That was a dry run: nothing was saved.", .notice)) }
        return lines.flatMap { layout.paragraph($0) }
    }
}
