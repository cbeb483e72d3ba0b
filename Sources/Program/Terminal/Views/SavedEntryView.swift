import DaybookModel
import DaybookViewModels

extension SavedEntry {
    /// What was done, and to which entry and file.
    package func lines(isAppending: Bool, layout: Layout) -> [StyledText] {
        let file = notePath.map { [StyledText($0, .faint).onOneLine] } ?? []
        return [line(isAppending: isAppending || notePath != nil, layout: layout)] + file
    }

    private func line(isAppending: Bool, layout: Layout) -> StyledText {
        let verb =
            switch outcome {
            case .added: "Added: "
            case .unchanged: "Unchanged: "
            case .changed, .savedOverConflict: isAppending ? "Added to: " : "Saved: "
            }
        let names = StyledText(entry.tags.prefix(8).map { "#" + $0 }.joined(separator: " "), .tag).onOneLine
        let tags = (names.isEmpty ? "" : "  ") + names + StyledText(entry.isStarred ? " ★" : "", .star)
        let room = layout.width.map { max($0 - verb.count - tags.width, 30) }
        return StyledText(verb) + entry.summary(width: room) + tags
    }
}
