import DaybookModel
import DaybookSearch
import DaybookText
import DaybookViewModels

/// A concordance: one line for each match, with the matches standing under one another.
package enum MentionView {
    private static let idWidth: Int = 5
    private static let dateWidth: Int = 11
    /// In a pipe, which has no width of its own.
    private static let usualWidth: Int = 120

    package static func line(of mention: Mention, in entry: Entry, layout: Layout) -> StyledText {
        let id = StyledText(String(entry.id), .id).padded(to: idWidth, alignedRight: true)
        let date = StyledText(entry.dayLabel, .date).padded(to: dateWidth, alignedRight: true)
        let label = id + "  " + date + "  "
        let room = max((layout.width ?? usualWidth) - label.width, 12)
        let text = layout.shown(
            StyledText(mention.context.lowerBound > 0 ? "…" : "", .faint)
                + MarkdownView(mention.text, matches: [mention.match]).excerpt(mention.context)
                + StyledText(mention.context.upperBound < mention.text.utf8.count ? "…" : "", .faint))
        let first = text.spans.firstIndex { $0.style == .match } ?? 0
        let lead = room * 2 / 5
        let before = StyledText(text.spans[..<first]).truncatedAtStart(to: lead).padded(to: lead, alignedRight: true)
        return label + before + StyledText(text.spans[first...]).truncated(to: room - lead)
    }
}
