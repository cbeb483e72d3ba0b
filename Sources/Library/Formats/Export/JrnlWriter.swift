import DaybookModel
import DaybookSystem
import DaybookText

/// jrnl's text, with the time that the writer's clock showed.
final class JrnlWriter: EntryWriter {
    private let output: BufferedOutput

    init(output: BufferedOutput) {
        self.output = output
    }

    func write(_ entry: Entry) throws {
        var title = entry.title.withUnixLineEnds.swapping("\n", for: " ").trimmed
        // jrnl takes any asterisk at the end of the line for a star.
        if title.closes(with: "*") { title += "." }
        let date = String(entry.date.iso.prefix(19)).swapping("T", for: " ")
        try output.write("[\(date)] " + (entry.isStarred ? title + " *" : title).trimmed + "\n")
        // A bracket at the start of a line would open a new entry, or hide the next one.
        let body = ("\n" + entry.body.withUnixLineEnds).swapping("\n[", for: "\n [").withoutBlankEdges
        if !body.isEmpty { try output.write(body + "\n") }
        // jrnl has tags only in the text.
        let tags = entry.tagsNotInText.map { "@" + $0.split(whereSeparator: \.isWhitespace).joined(separator: "-") }
        if !tags.isEmpty { try output.write(tags.joined(separator: " ") + "\n") }
        try output.write("\n")
    }

    func finish() throws {
        try output.flush()
    }
}
