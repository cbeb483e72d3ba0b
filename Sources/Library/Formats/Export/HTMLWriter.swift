import DaybookModel
import DaybookSystem
import DaybookText

/// One page to read or print, which loads nothing and runs nothing.
final class HTMLWriter: EntryWriter {
    private let output: BufferedOutput
    private var years: [Int] = []
    private var days: ClosedRange<Day>?
    private var count: Int = 0

    init(output: BufferedOutput) throws {
        self.output = output
        try output.write(HTMLPage.opening)
    }

    func write(_ entry: Entry) throws {
        let day = entry.date.day
        count += 1
        days = min(day, days?.lowerBound ?? day)...max(day, days?.upperBound ?? day)
        if day.year > years.last ?? 0 {
            years.append(day.year)
            try output.write("<h2 id=\"y\(day.year)\">\(day.year)</h2>\n")
        }
        let time = entry.date.time.map { " · " + $0 } ?? ""
        let star = entry.isStarred ? #" <span class="star" role="img" aria-label="Starred">★</span>"# : ""
        try output.write(
            "<article>\n<p class=\"when\"><time datetime=\"\(entry.date.iso)\">\(day.longName)\(time)</time>\(star)</p>\n"
        )
        if !entry.title.isBlank { try output.write("<h3 dir=\"auto\">\(Self.escaped(entry.title))</h3>\n") }
        for paragraph in entry.body.withUnixLineEnds.parts(between: "\n\n") {
            let text = paragraph.withoutBlankEdges
            if !text.isEmpty { try output.write("<p dir=\"auto\">\(Self.escaped(text))</p>\n") }
        }
        let details =
            entry.allTags.map { "<li class=\"tag\">\(Self.escaped($0))</li>" }
            + entry.metadata.members.compactMap(Self.detail)
        if !details.isEmpty { try output.write("<ul>\(details.joined())</ul>\n") }
        try output.write("</article>\n")
    }

    /// The title block comes last, when its figures are known. The style sheet puts it on top.
    func finish() throws {
        let span = days.map {
            " · " + $0.lowerBound.shortName + ($0.lowerBound == $0.upperBound ? "" : " – " + $0.upperBound.shortName)
        }
        let links = years.count > 1 ? years.map { "<a href=\"#y\($0)\">\($0)</a>" }.joined(separator: " ") : ""
        try output.write(
            """
            </main>
            <header><h1>Journal</h1><p>\(count.counting("entry", "entries"))\(span ?? "")</p><nav>\(links)</nav></header>
            </body>
            </html>

            """)
        try output.flush()
    }

    /// Only single values, such as a place or a mood, are worth a reader's eye.
    private static func detail(_ member: JSONObject.Member) -> String? {
        member.value.scalarText.map { "<li>\(escaped(member.key)): \(escaped($0))</li>" }
    }

    private static func escaped(_ text: String) -> String {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(text.utf8.count)
        for scalar in text.unicodeScalars {
            switch scalar {
            case "&": bytes += "&amp;".utf8
            case "<": bytes += "&lt;".utf8
            case ">": bytes += "&gt;".utf8
            case "\"": bytes += "&quot;".utf8
            case "\0"..."\u{8}", "\u{B}"..<" ", "\u{7F}"..."\u{9F}": bytes += "\u{FFFD}".utf8
            default: UTF8.encode(scalar) { bytes.append($0) }
            }
        }
        return String(utf8: bytes)
    }
}
