import DaybookModel
import DaybookText

/// The title and body in a Day One entry's Markdown, without its escapes and its links to attachments.
struct DayOneText {
    let title: String
    let body: String
    /// Of the attachments.
    let captions: [String]

    init(markdown: String?, richText: String?) {
        let (source, captions) = Self.withoutAttachments(Self.withPlainBreaks(markdown ?? ""))
        self.captions = captions.map(Self.unescaped)
        var text = Self.withCodeUnescaped(Self.unescaped(source))
        if text.isBlank, let runs = richText.flatMap({ try? JSON(parsing: $0) })?.object?["contents"]?.array {
            text = Self.withPlainBreaks(runs.compactMap { $0.object?["text"]?.string }.joined())
        }
        let titled = TitledText(text, mayBeHeading: !source.withoutBlankEdges.opens(with: "\\#"))
        title = titled.title
        body = titled.body
    }

    private static func withPlainBreaks(_ text: String) -> String {
        text.swapping("\u{200B}", for: "").swapping("\u{2028}", for: "\n").withUnixLineEnds
    }

    private static func withoutAttachments(_ text: String) -> (text: String, captions: [String]) {
        let pieces = text.parts(between: "![")
        var kept = pieces[0]
        var captions: [String] = []
        for piece in pieces.dropFirst() {
            guard let (caption, link) = piece.cut(at: "](dayone-moment:"), !caption.has(anyOf: ["\n", "]("]),
                let (target, after) = link.cut(at: ")"), !target.has(anyOf: [" ", "\n"])
            else {
                kept += "![" + piece
                continue
            }
            if !caption.isBlank { captions.append(caption) }
            // A link on a line of its own takes the line with it.
            kept += kept.isEmpty || kept.utf8.last == 0x0A ? after.drop { $0 == "\n" } : after[...]
        }
        return (kept, captions)
    }

    /// Fenced code is sometimes escaped twice.
    private static func withCodeUnescaped(_ text: String) -> String {
        guard text.has("```"), text.has("\\") else { return text }
        var fence = CodeFence()
        var lines: [String] = []
        var code: [String] = []
        func finishBlock() {
            lines += isEscapedThroughout(code.joined(separator: "\n")) ? code.map(unescaped) : code
            code = []
        }
        for line in text.parts(between: "\n") {
            if fence.toggles(at: line) || !fence.isOpen {
                finishBlock()
                lines.append(line)
            } else {
                code.append(line)
            }
        }
        finishBlock()
        return lines.joined(separator: "\n")
    }

    /// Day One escapes each of these signs, so a bare one shows that the backslashes are the code's own.
    private static func isEscapedThroughout(_ code: String) -> Bool {
        let before = zip([0] + code.utf8, code.utf8).filter { ".!()".utf8.contains($0.1) }
        return !before.isEmpty && before.allSatisfy { $0.0 == 0x5C }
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
