import DaybookTerminal
import DaybookText
import DaybookViewModels

/// The query line. A long query slides sideways to keep the cursor in view.
enum QueryView {
    static func line(of query: QueryLine, width: Int) -> (text: StyledText, cursorColumn: Int) {
        let prompt = StyledText("> ", .tag)
        guard !query.text.isEmpty else {
            return ((prompt + StyledText("Type to search", .faint)).truncated(to: width), prompt.width)
        }
        var before = StyledText(query.beforeCursor)
        var room = width - prompt.width - 1 - min(query.afterCursor.displayWidth, width / 4)
        if before.width > room {
            let tail = query.beforeCursor.reversed().prefix {
                room -= $0.displayWidth
                return room > 0
            }
            before = StyledText("…", .faint) + StyledText(String(tail.reversed()))
        }
        return ((prompt + before + StyledText(query.afterCursor)).truncated(to: width), prompt.width + before.width)
    }
}
