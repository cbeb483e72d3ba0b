import DaybookModel
import DaybookSearch
import DaybookText

extension ResultRow {
    /// Only so much of a body is searched for tags, so that a huge entry is shown as quickly as any other.
    private static let bytesSearchedForTags: Int = 64 << 10
    private static let mostTags: Int = 20

    /// On one line with its Markdown presented, and an ellipsis where the body goes on.
    package func styled(_ excerpt: Excerpt) -> StyledText {
        let range = excerpt.offset..<excerpt.offset + excerpt.text.utf8.count
        return StyledText(excerpt.isStartOfBody ? "" : "…", .faint)
            + MarkdownView(entry.body, matches: bodyMatches).excerpt(range)
            + StyledText(excerpt.isEndOfBody ? "" : "…", .faint)
    }

    /// For a view of the whole entry: the tags that its text does not show.
    package var styledTagsApartFromText: StyledText {
        guard !entry.tags.isEmpty else { return "" }
        return styled(tags: givenTags, leavingOut: Self.writtenTags(in: entry.title) + Self.writtenTags(in: entry.body))
    }

    /// For a list of results: the tags that neither the title nor the excerpts show, each with its own sign.
    package var styledTagsApartFromExcerpts: StyledText {
        let tags = Self.writtenTags(in: entry.body) + givenTags
        guard !tags.isEmpty else { return "" }
        return styled(tags: tags, leavingOut: ([entry.title] + excerpts.map(\.text)).flatMap(Self.writtenTags))
    }

    private var givenTags: [String] { entry.tags.map { "#" + $0 } }

    private func styled(tags: [String], leavingOut shown: [String]) -> StyledText {
        let matched = Set(matchedTags.map(Tags.key))
        var seen = Set(shown.map(Tags.key))
        var pieces: [StyledText] = []
        for tag in tags where pieces.count < Self.mostTags {
            let key = Tags.key(tag)
            guard seen.insert(key).inserted else { continue }
            pieces.append(StyledText(tag, matched.contains(key) ? .match : .tag).onOneLine)
        }
        return StyledText(joining: pieces, with: " ")
    }

    /// With their signs.
    private static func writtenTags(in text: String) -> [String] {
        let isCut = text.utf8.count > bytesSearchedForTags
        let start = isCut ? text.slice(bytes: 0..<bytesSearchedForTags) : text
        return Tags.inlineRanges(in: start).filter { !isCut || $0.upperBound < bytesSearchedForTags - 4 }
            .map(start.slice)
    }
}
