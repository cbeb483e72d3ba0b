import Model
import Text

/// The title and body in a Day One entry's Markdown, without its escapes and its links to attachments.
struct DayOneText {
    let title: String
    let body: String

    init(markdown: String?, richText: String?) {
        var text = Self.unescaped(Self.withoutAttachments(markdown ?? ""))
        if text.isBlank, let runs = richText.flatMap({ try? JSON(parsing: $0) })?.object?["contents"]?.array {
            text = runs.compactMap { $0.object?["text"]?.string }.joined()
        }
        text = text.swapping("\u{200B}", for: "").swapping("\u{2028}", for: "\n").withUnixLineEnds.withoutBlankEdges
        let (first, others) = text.cut(at: "\n") ?? (text, "")
        // There is no title field. The first line serves, unless it is a paragraph or part of a list.
        let isShortProse = first.count <= 100 && !["- ", "* ", "1. ", ">", "```", "|"].contains(where: first.opens)
        let title = Heading(first)?.text ?? (isShortProse ? first.trimmed : nil)
        self.title = title ?? ""
        body = title == nil ? text : others.withoutBlankEdges
    }

    private static func withoutAttachments(_ text: String) -> String {
        let pieces = text.parts(between: "![](dayone-moment:")
        return pieces.dropFirst().reduce(into: pieces[0]) { kept, piece in
            let after = piece.cut(at: ")").flatMap { $0.before.has(anyOf: [" ", "\n"]) ? nil : $0.after } ?? piece
            // A link on a line of its own takes the line with it.
            kept += kept.isEmpty || kept.closes(with: "\n") ? after.drop { $0 == "\n" } : after[...]
        }
    }

    /// Only a backslash before punctuation is an escape; the one in "C:\maps" stays.
    private static func unescaped(_ text: String) -> String {
        var bytes: [UInt8] = []
        var followsBackslash = false
        for byte in text.utf8 {
            let isEscaped =
                followsBackslash && (0x21...0x7E).contains(byte) && !byte.isASCIILetter && !byte.isASCIIDigit
            if isEscaped { bytes.removeLast() }
            bytes.append(byte)
            followsBackslash = byte == 0x5C && !isEscaped
        }
        return String(utf8: bytes)
    }
}
