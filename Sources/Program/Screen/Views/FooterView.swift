import DaybookFolders
import DaybookMessages
import DaybookModel
import DaybookSearch
import DaybookSystem
import DaybookTerminal
import DaybookViewModels

/// The last row: what the last key did, or else the keys that are most useful now.
struct FooterView {
    let model: BrowserViewModel
    let state: ScreenState

    /// A long notice takes more rows.
    var lines: [StyledText] {
        let width = state.size.columns - 2
        guard let notice = model.notice else {
            let (some, always) = hints
            let last = Self.hint(always)
            let others = StyledText(fitting: some.map(Self.hint), with: "  ", into: width - last.width - 2)
            return [StyledText(joining: [others, last], with: "  ")].indented
        }
        let lines = StyledText(sentence(for: notice), .notice).wrapped(to: width) + entries(of: notice, width: width)
        return lines.cut(toRows: state.pageHeight, width: width).indented
    }

    /// A marked entry may not be among the results on show, so what was trashed is named.
    private func entries(of notice: BrowserViewModel.Notice, width: Int) -> [StyledText] {
        guard case .trashed(let entries) = notice else { return [] }
        let named = entries.prefix(max(state.pageHeight / 4, 1))
        let others = entries.count - named.count
        return named.map { $0.summary(width: width) }
            + (others > 0 ? [StyledText("and \(others.grouped) more", .faint)] : [])
    }

    private typealias Hint = (key: String, action: String)

    private static func hint(_ hint: Hint) -> StyledText {
        StyledText(hint.key, .heading) + StyledText(" " + hint.action, .faint)
    }

    private var hints: (some: [Hint], always: Hint) {
        let help = ("F1", "help")
        if state.helpTop != nil { return ([("↑↓", "scroll")], ("Esc", "back")) }
        if let reader = model.reader {
            let jump = reader.matchCount > 1 ? [("n N", "match")] : []
            let moving = [("Esc", "back"), ("←→", "day"), ("Tab", "next result")] + jump
            let files = reader.row.entry.files.isEmpty ? [] : [("1-9", "open file")]
            return (moving + files + [("e", "edit"), ("^S", "star"), ("^X", "trash")], help)
        }
        if !model.marked.isEmpty {
            return ([("^X", "trash marked"), ("^S", "star marked"), ("Tab", "mark"), ("Enter", "read")], help)
        }
        guard model.list.selectedRow != nil else { return ([("^N", "new"), ("Esc", "quit")], help) }
        let all = [
            ("Enter", "read"), ("Esc", "quit"), ("^N", "new"), ("^O", "edit"), ("^X", "trash"), ("^T", "sort"),
            ("^S", "star"), ("Tab", "mark"),
        ]
        return (all, help)
    }

    private func sentence(for notice: BrowserViewModel.Notice) -> String {
        switch notice {
        case .trashed(let entries): "Trashed \(entries.count.counting("entry", "entries")). Ctrl-R undoes it."
        case .restored(let count): "Restored \(count.counting("entry", "entries"))."
        case .starred(let count, let isStarred):
            "\(isStarred ? "Starred" : "Unstarred") \(count.counting("entry", "entries"))."
        case .noMoreEntries(let forward): "This is the \(forward ? "last" : "first") entry."
        case .folder(let notice): Message(notice).cause
        case .nothingToUndo: "There is nothing to undo. For earlier deletions, run: \(state.program) trash"
        case .saved(let id, .added) where model.list.selectedRow?.entry.id != id:
            "Added entry \(id), which this query does not find."
        case .saved(let id, .added): "Added entry \(id)."
        case .saved(let id, .changed): "Saved entry \(id)."
        case .saved(let id, .unchanged): "Entry \(id) is unchanged."
        case .saved(let id, .savedOverConflict):
            "Saved, but the entry was also changed elsewhere. Both texts are kept: \(state.program) history \(id)"
        case .deletedElsewhere(let id): "Entry \(id) was deleted by another program."
        case .failed(Failure(EntryError.blank)): Message(EntryError.blank).cause
        case .failed(let problem): Message(problem.error).naming(state.program).sentences
        }
    }
}
