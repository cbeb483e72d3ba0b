import DaybookTerminal

/// The keys, and a reminder of what a query can hold.
struct HelpView {
    private static let sections: [(title: String, rows: KeyValuePairs<String, String>)] = [
        (
            "In the list",
            [
                "Up, Down": "Move; PgUp and PgDn move by a page",
                "Enter": "Read the entry, from its first match",
                "Ctrl-N": "Write a new entry",
                "Ctrl-O": "Open the entry in the editor",
                "Tab": "Mark the entry, or unmark it",
                "Ctrl-X": "Move the marked entries, or this one, to the trash",
                "Ctrl-R": "Undo that",
                "Ctrl-S": "Star the marked entries, or this one; or unstar them",
                "Ctrl-T": "Sort by best match, newest or oldest",
                "Ctrl-A, E": "Go to the start or the end of the query",
                "Ctrl-W, U": "Delete a word, or all before the cursor",
                "Esc, Ctrl-C": "Leave",
            ]
        ),
        (
            "While reading",
            [
                "n, N": "Go to the next match or the previous",
                "Left, Right": "Turn to the entry before or after in time",
                "Tab, Shift-Tab": "Go to the next result or the previous; so do ] and [",
                "Space, b": "Scroll by a page; Home and End go to either end",
                "e": "Open the entry in the editor",
                "1 to 9": "Open that attached file in the desktop's viewer",
                "Esc, q": "Go back to the list",
            ]
        ),
        (
            "Queries",
            [
                "ferry fog": "Both words",
                "\"north pier\"": "Those words in that order",
                "fog OR mist": "Either word",
                "-ferry": "Without the word",
                "*light*": "Part of a word",
                "title:ferry": "In the title",
                "#work": "With that tag",
                "place:lisbon": "With that field; also mood:>5 and has:photos",
                "in:vault": "In that followed folder",
                "path:projects": "Notes with that in their path",
                "links:garden": "What links to that note",
                "like:42": "Similar to that entry",
                "is:starred": "With a star; also is:undated",
                "date:2024-03": "In that period; also date:2021..2023, after: and before:",
                "on:today": "This day in every year",
            ]
        ),
    ]

    let state: ScreenState

    var status: StyledText { .rule([StyledText("Help", .heading)], width: state.size.columns) }
    var lines: [StyledText] { Array(text.dropFirst(top(after: .lines(0)))).indented }

    func top(after scroll: Scroll) -> Int {
        let last = max(text.count - state.pageHeight, 0)
        return switch scroll {
        case .lines(let distance): max(min(min(state.helpTop ?? 0, last) + distance, last), 0)
        case .toStart: 0
        case .toEnd: last
        }
    }

    private var text: [StyledText] {
        let layout = state.layout(width: state.size.columns - 2)
        let blocks = Self.sections.map { section in
            [StyledText(section.title, .heading)]
                + layout.table(section.rows.map { (StyledText($0.key, .tag), StyledText($0.value)) }, indent: 1)
        }
        return Array(blocks.joined(separator: [""]))
    }
}
