import DaybookModel
import DaybookText

/// Turns the HTML of any app into Markdown. Every visible word is kept; styles, scripts and pictures are not.
struct HTMLConverter {
    /// What an open element has to do when it closes.
    private enum Role {
        case nothing, hidden, quote, item, code, table, row, cell
        case block(lineEnds: Int)
        case span(closer: String)
        /// The number of the next item, if they are numbered.
        case list(next: Int?)
    }

    private static let spans: [String: String] = [
        "b": "**", "strong": "**", "i": "*", "em": "*", "s": "~~", "strike": "~~", "del": "~~", "code": "`",
    ]
    private static let hidden: Set<String> = ["head", "title", "style", "script", "template", "svg", "en-crypt"]
    private static let paragraphs: Set<String> = ["p", "section", "article", "figure", "dl", "details"]
    private static let lines: Set<String> = [
        "div", "dt", "dd", "header", "footer", "address", "center", "summary", "figcaption", "caption", "aside", "nav",
    ]

    private var writer: MarkdownLines = MarkdownLines()
    private var roles: [Role] = []
    private var hiddenDepth: Int = 0
    private var codeDepth: Int = 0
    private var listDepth: Int = 0
    private var cellDepth: Int = 0
    /// Of the table's first row, until the rule below it is written.
    private var headerCells: Int?

    static func markdown(of html: String) throws -> String {
        markdown(of: try MarkupParser.events(ofHTML: html))
    }

    /// For apps whose older notes are plain text, in which line breaks count and "<" is only a sign.
    static func markdown(ofPossible html: String) throws -> String {
        let isHTML = hasClosingTag(html) || html.has(anyOf: ["<br", "<p>", "<div", "<li>"])
        return isHTML ? try markdown(of: html) : html.withUnixLineEnds.withoutBlankEdges
    }

    /// A broken heart, "</3", is none.
    static func hasClosingTag(_ text: String) -> Bool {
        let bytes = text.utf8
        return zip(zip(bytes, bytes.dropFirst()), bytes.dropFirst(2)).contains { signs, next in
            signs == (UInt8(ascii: "<"), UInt8(ascii: "/")) && next.isASCIILetter
        }
    }

    static func markdown(of events: [MarkupEvent]) -> String {
        var converter = HTMLConverter()
        for event in events {
            switch event {
            case .open(let name, let attributes): converter.roles.append(converter.open(name, attributes))
            case .close: converter.roles.popLast().map { converter.close($0) }
            case .text(let bytes): converter.add(bytes)
            }
        }
        return converter.writer.text
    }

    private mutating func add(_ text: [UInt8]) {
        guard hiddenDepth == 0 else { return }
        if codeDepth > 0 { writer.addVerbatim(text) } else { writer.addWords(text) }
    }

    private mutating func open(_ name: String, _ attributes: [String: String]) -> Role {
        let style = (attributes["style"] ?? "").filter { $0 != " " }
        if hiddenDepth > 0 || Self.hidden.contains(name) || style.has("display:none") {
            hiddenDepth += 1
            return .hidden
        }
        if name == "br" {
            if cellDepth > 0 { writer.addSpace() } else { writer.breakLine() }
            return .nothing
        }
        if codeDepth > 0 { return Self.lines.contains(name) || name == "p" ? block(lineEnds: 1) : .nothing }
        if let role = openInline(name, attributes) { return role }
        // A cell is one line, whatever is inside it.
        guard cellDepth == 0 else { return block(lineEnds: 0) }
        return openTable(name) ?? openBlock(name, attributes, style: style)
    }

    private mutating func openInline(_ name: String, _ attributes: [String: String]) -> Role? {
        if let signs = Self.spans[name] {
            return writer.openSpan(signs) ? .span(closer: signs) : .nothing
        }
        switch name {
        case "a":
            guard let target = attributes["href"], target.has("://") || target.opens(with: "mailto:"),
                writer.openSpan("[")
            else { return .nothing }
            return .span(closer: "](\(target.swapping(" ", for: "%20").swapping(")", for: "%29")))")
        case "en-todo", "input":
            guard name == "en-todo" || attributes["type"] == "checkbox" else { return .nothing }
            let isChecked = attributes["checked"].map { $0 != "false" } ?? false
            writer.addWords(Array(((listDepth > 0 ? "" : "- ") + Self.box(isChecked: isChecked)).utf8))
        case "img":
            writer.addWords(Array((attributes["alt"].map { " \($0) " } ?? "").utf8))
        case "span", "font", "u", "sub", "sup", "mark", "small", "big", "abbr":
            break
        default:
            return nil
        }
        return .nothing
    }

    private mutating func openBlock(_ name: String, _ attributes: [String: String], style: String) -> Role {
        if name == "pre" || style.has("-en-codeblock:true") {
            writer.addLine("```", lineEndsBefore: 2)
            codeDepth += 1
            return .code
        }
        switch name {
        case "h1", "h2", "h3", "h4", "h5", "h6":
            writer.endLine(times: 2)
            writer.marker = String(repeating: "#", count: Int(name.dropFirst()) ?? 1) + " "
            return .block(lineEnds: 2)
        case "ul", "ol":
            writer.endLine(times: listDepth > 0 ? 1 : 2)
            listDepth += 1
            return .list(next: name == "ol" ? attributes["start"].flatMap { Int($0.prefix(6)) } ?? 1 : nil)
        case "li":
            let state = style.cut(at: "en-checked:")?.after ?? attributes["data-checked"]
            writer.endLine(times: 1)
            writer.indent(first: takeBullet(), then: state.map { Self.box(isChecked: $0.opens(with: "true")) } ?? "")
            return .item
        case "blockquote":
            writer.endLine(times: 2)
            writer.indent(first: "> ", then: "")
            return .quote
        case "hr":
            writer.addLine("---", lineEndsBefore: 2)
            return .block(lineEnds: 2)
        default:
            guard Self.paragraphs.contains(name) || Self.lines.contains(name) else { return .nothing }
            return block(lineEnds: Self.paragraphs.contains(name) && listDepth == 0 ? 2 : 1)
        }
    }

    private mutating func openTable(_ name: String) -> Role? {
        switch name {
        case "table":
            writer.endLine(times: 2)
            headerCells = 0
            return .table
        case "tr":
            writer.endLine(times: 1)
            writer.addWords(Array("| ".utf8))
            return .row
        case "td", "th":
            cellDepth += 1
            headerCells = headerCells.map { $0 + 1 }
            return .cell
        default:
            return nil
        }
    }

    private mutating func close(_ role: Role) {
        switch role {
        case .nothing: break
        case .hidden: hiddenDepth -= 1
        case .span(let closer): writer.closeSpan(closer)
        case .block(let lineEnds):
            writer.marker = ""
            _ = block(lineEnds: lineEnds)
        case .table: writer.endLine(times: 2)
        case .quote:
            writer.outdent()
            writer.endLine(times: 2)
        case .item:
            writer.outdent()
            writer.endLine(times: 1)
        case .list:
            listDepth -= 1
            writer.endLine(times: listDepth > 0 ? 1 : 2)
        case .code:
            codeDepth -= 1
            writer.addLine("```", lineEndsBefore: 1)
            writer.endLine(times: 2)
        case .cell:
            cellDepth -= 1
            writer.addWords(Array(" | ".utf8))
        case .row:
            if let count = headerCells {
                writer.addLine("|" + String(repeating: " --- |", count: count), lineEndsBefore: 1)
            }
            headerCells = nil
        }
    }

    private mutating func block(lineEnds: Int) -> Role {
        if lineEnds == 0 { writer.addSpace() } else { writer.endLine(times: lineEnds) }
        return .block(lineEnds: lineEnds)
    }

    private mutating func takeBullet() -> String {
        guard case .list(let number?)? = roles.last else { return "- " }
        roles[roles.count - 1] = .list(next: number + 1)
        return "\(number). "
    }

    private static func box(isChecked: Bool) -> String { isChecked ? "[x] " : "[ ] " }
}
