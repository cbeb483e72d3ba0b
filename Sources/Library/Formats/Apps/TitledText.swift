import DaybookText

/// The text of an app that has no titles. Its first line serves, unless it is a paragraph or part of a list.
struct TitledText {
    private static let longestTitle: Int = 100

    let title: String
    let body: String

    init(_ source: String, mayBeHeading: Bool = true) {
        let text = source.withUnixLineEnds.withoutBlankEdges
        let (first, others) = text.cut(at: "\n") ?? (text, "")
        let isShortProse =
            first.count <= Self.longestTitle && !["- ", "* ", "1. ", ">", "```", "|"].contains(where: first.opens)
        let title = (mayBeHeading ? Heading(first)?.text : nil) ?? (isShortProse ? first.trimmed : nil)
        self.title = title ?? ""
        body = title == nil ? text : others.withoutBlankEdges
    }
}
