import DaybookModel
import DaybookText

/// A page of Vimwiki or Zim, with its headings turned into Markdown's line for line.
struct WikiPage {
    enum Dialect {
        case vimwiki, zim

        init?(of file: InputFile, head: ArraySlice<UInt8>) {
            if head.starts(with: "Content-Type: text/x-zim-wiki".utf8) {
                self = .zim
            } else if file.suffix == "wiki" {
                self = .vimwiki
            } else {
                return nil
            }
        }
    }

    let frontMatter: FrontMatter
    let markdown: TextStream
    /// Vimwiki's own list of the diary's days.
    let isIndex: Bool

    init(_ stream: TextStream, dialect: Dialect, isDatedByName: Bool) throws {
        var fields = JSONObject()
        while dialect == .zim, let line = try stream.nextLine(), !line.isBlank {
            // A day's page may have been made on any other day.
            if let (key, value) = line.cut(at: ": "), key == "Creation-Date", !isDatedByName {
                fields["created"] = .string(value)
            }
        }
        let firstLine = stream.line
        var lines = try stream.rest().withUnixLineEnds.parts(between: "\n")
        let text = lines.filter { !$0.isBlank && Self.heading($0, dialect) == nil }
        isIndex = dialect == .vimwiki && !text.isEmpty && text.allSatisfy(Self.isLinkToDay)
        for index in lines.indices {
            if dialect == .vimwiki, let (key, value) = lines[index].cut(at: " "), key == "%title" || key == "%date" {
                fields[String(key.dropFirst())] = .string(value.trimmed)
                lines[index] = ""
            } else if dialect == .vimwiki, let tags = OrgHeadline.tags(in: lines[index].trimmed[...]) {
                fields["tags"] = .strings((fields["tags"]?.tagNames ?? []).prefix(1000) + tags)
            }
            lines[index] = Self.heading(lines[index], dialect) ?? lines[index]
        }
        frontMatter = FrontMatter(fields: fields)
        markdown = TextStream(name: stream.name, bytes: lines.joined(separator: "\n").utf8, line: firstLine)
    }

    /// "== Title ==" as "## Title". Zim counts the other way round: six signs are the top.
    static func heading(_ line: String, _ dialect: Dialect) -> String? {
        guard line.utf8.last == UInt8(ascii: "=") || line.utf8.last == 0x20 else { return nil }
        let bytes = line.trimmed.utf8
        let signs = bytes.prefix { $0 == UInt8(ascii: "=") }.count
        let closers = bytes.reversed().prefix { $0 == UInt8(ascii: "=") }.count
        guard (1...6).contains(signs), closers == signs, bytes.count > 2 * signs else { return nil }
        let level = dialect == .zim ? 7 - signs : signs
        return String(repeating: "#", count: level) + " " + String(utf8: bytes.dropFirst(signs).dropLast(signs)).trimmed
    }

    private static func isLinkToDay(_ line: String) -> Bool {
        line.closes(with: "]]") && line.cut(at: "[[").map { String($0.after.prefix(10)).isDate } == true
    }
}
