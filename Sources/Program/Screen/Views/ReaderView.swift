import DaybookModel
import DaybookSearch
import DaybookTerminal
import DaybookViewModels

/// One entry on the whole screen.
struct ReaderView {
    let text: EntryText
    private let reader: ReaderViewModel
    private let width: Int

    init(_ reader: ReaderViewModel, state: ScreenState) {
        self.reader = reader
        width = state.size.columns
        text = EntryText(reader, layout: state.layout(width: width - 2), height: state.pageHeight, state: state)
    }

    var status: StyledText {
        let entry = reader.row.entry
        let match = "match \((reader.match + 1).grouped) of \(reader.matchCount.grouped)"
        return .rule(
            [
                StyledText(entry.dayLabel, .date) + StyledText(entry.isStarred ? " ★" : "", .star),
                StyledText(reader.matchCount > 0 ? match : ""),
                StyledText(text.percentRead.map { "\($0)%" } ?? "", .faint),
            ], width: width)
    }

    var lines: [StyledText] { text.visibleLines.indented }
}
