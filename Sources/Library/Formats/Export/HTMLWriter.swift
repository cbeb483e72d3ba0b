import DaybookMarkdown
import DaybookModel
import DaybookSystem
import DaybookText

/// One page to read or print, which runs nothing and loads nothing but its own pictures.
final class HTMLWriter: EntryWriter {
    private let output: BufferedOutput
    /// As HTML.
    private let title: String
    /// As HTML.
    private let query: String?
    private let files: (any ExportedFiles)?
    /// Those that have entries, oldest first.
    private var months: [(year: Int, month: Int)] = []
    private var days: ClosedRange<Day>?
    private var count: Int = 0
    private var hasUndated: Bool = false

    init(output: BufferedOutput, title: String?, query: String?, files: (any ExportedFiles)?) throws {
        self.files = files
        self.output = output
        self.title = HTML.escaped(title ?? "Journal")
        self.query = query.map { HTML.escaped($0) }
        let heading = self.title + (self.query.map { ": " + $0 } ?? "")
        try output.write(HTMLPage.opening(title: heading, loadsPictures: files?.hasPictureFolder == true))
    }

    func write(_ entry: Entry) throws {
        try write(entry, titleMatches: [], bodyMatches: [])
    }

    func write(_ entry: Entry, titleMatches: [Range<Int>], bodyMatches: [Range<Int>]) throws {
        count += 1
        let when = try entry.isDated ? startDay(of: entry) : startUndated()
        let star = entry.isStarred ? #" <span class="star" role="img" aria-label="Starred">★</span>"# : ""
        try output.write("<article>\n<p class=\"when\">\(when)\(star)</p>\n")
        if !entry.title.isBlank {
            try output.write("<h3 dir=\"auto\">\(HTML.escaped(entry.title, matches: titleMatches))</h3>\n")
        }
        try output.write(HTML.blocks(ofMarkdown: entry.body, matches: bodyMatches, topHeading: 4))
        let unshown = try writePictures(among: entry.files)
        let fields = Fields(entry.shownMetadata)
        let details =
            entry.tagsNotInText.map { "<li class=\"tag\">\(HTML.escaped($0))</li>" }
            + (fields.summary.parts + fields.readableDetails + unshown).map { "<li>\(HTML.escaped($0))</li>" }
        if !details.isEmpty { try output.write("<ul class=\"details\">\(details.joined())</ul>\n") }
        try output.write("</article>\n")
    }

    /// The title block comes last, when its figures are known. The style sheet puts it on top.
    func finish() throws {
        let span = days.map {
            " · " + $0.lowerBound.shortName + ($0.lowerBound == $0.upperBound ? "" : " – " + $0.upperBound.shortName)
        }
        let search = query.map { " found by <q>\($0)</q>" } ?? ""
        let contents = months.count > 1 ? months.map(\.year).distinct().map(links(inYear:)).joined() : ""
        try output.write(
            """
            </main>
            <header><h1>\(title)</h1><p>\(count.counting("entry", "entries"))\(search)\(span ?? "")</p><nav>\(contents)</nav></header>
            </body>
            </html>

            """)
        try output.flush()
    }

    /// Writes the headings that are due, and returns the entry's date as HTML.
    private func startDay(of entry: Entry) throws -> String {
        let day = entry.date.day
        days = min(day, days?.lowerBound ?? day)...max(day, days?.upperBound ?? day)
        let month = (year: day.year, month: day.parts.month)
        if day.year > months.last?.year ?? 0 { try output.write("<h2 id=\"y\(day.year)\">\(day.year)</h2>\n") }
        if month > months.last ?? (0, 0) {
            months.append(month)
            try output.write("<a id=\"m\(month.year)-\(month.month)\"></a>\n")
        }
        let time = entry.date.time.map { " · " + $0 } ?? ""
        return "<time datetime=\"\(entry.date.iso)\">\(day.longName)\(time)</time>"
    }

    /// The undated entries come after the days.
    private func startUndated() throws -> String {
        if !hasUndated { try output.write("<h2 id=\"undated\">Undated</h2>\n") }
        hasUndated = true
        return "Undated"
    }

    /// Returns the names of the other files.
    private func writePictures(among attached: [AttachedFile]) throws -> [String] {
        var others: [String] = []
        var hasBegun = false
        for file in attached {
            guard let address = try files?.address(ofPicture: file) else {
                others.append(file.name)
                continue
            }
            try output.write((hasBegun ? "" : "<div class=\"pictures\">") + "<img loading=\"lazy\" src=\"")
            try output.write(address)
            try output.write("\" alt=\"\(HTML.escaped(file.name))\">")
            hasBegun = true
        }
        if hasBegun { try output.write("</div>\n") }
        return others
    }

    /// A line of the table of contents.
    private func links(inYear year: Int) -> String {
        let links = months.filter { $0.year == year }.map {
            " <a href=\"#m\(year)-\($0.month)\">\(Day.monthNames[$0.month - 1].prefix(3))</a>"
        }
        return "<div><a href=\"#y\(year)\"><b>\(year)</b></a>\(links.joined())</div>"
    }
}
