import Foundation
import Support
import Testing

/// Holds README.md and docs/ to the program, and their links to each other.
struct ManualTests {
    @Test func everyExampleRuns() throws {
        var count = 0
        for page in try MarkdownPage.all() {
            let examples: [String] = page.examples
            if examples.isEmpty { continue }
            let daybook = try sampleWithFiles()
            for example in examples {
                let result = try daybook.shell(example)
                // The status 1 only says that nothing was found.
                #expect(result.status == 0 || result.status == 1, "\(page.path): \(example)\n\(result.errors)")
                count += 1
            }
        }
        #expect(count >= 60)
    }

    @Test func everyLinkLeadsSomewhere() throws {
        var count = 0
        for page in try MarkdownPage.all() {
            let folder: String = URL(fileURLWithPath: page.path).deletingLastPathComponent().path
            for link in page.relativeLinks {
                let parts: [String] = link.components(separatedBy: "#")
                let target: String = parts[0].isEmpty ? page.path : folder + "/" + parts[0]
                let exists: Bool = FileManager.default.fileExists(atPath: target)
                #expect(exists, "\(page.path): \(link)")
                if exists && parts.count > 1 {
                    let anchors: [String] = try MarkdownPage(path: target).anchors
                    #expect(anchors.contains(parts[1]), "\(page.path): \(link)")
                }
                count += 1
            }
        }
        #expect(count >= 80)
    }

    /// The sample journal, in a home with the files that the examples name.
    private func sampleWithFiles() throws -> Binary {
        var daybook = try Binary.withSample()
        daybook.environment["DAYBOOK_PASSPHRASE_COMMAND"] = "echo six eggs in a jam jar"
        daybook.environment["HF_HUB_OFFLINE"] = "1"
        let scratch = daybook.scratch
        try scratch.write("vault/2024-03-05.md", "Chose tiles for the [[Kitchen renovation]].\n\nmood:: 7\n")
        try scratch.write("vault/Projects/Kitchen renovation.md", "Green tiles, and a bigger sink.\n")
        try scratch.write("diary.csv", "Date,Remarks\n03/04/2024,Rain all day.\n")
        try scratch.write(".local/share/jrnl/journal.txt", "[2020-05-01 09:00] Bread.\nIt rose at last.\n")
        try scratch.write("Journal.json", Self.dayOneExport)
        try scratch.write("harbour.jpg", try Photo.fromTromsø())
        try scratch.write("ticket.pdf", Photo.pdf(saying: "Return ticket"))
        let setUp = try daybook.shell("mkdir -p Sync backups && python3 -m zipfile -c Export.zip Journal.json")
        try #require(setUp.status == 0)
        return daybook
    }

    private static let dayOneExport: String = """
        {"metadata": {"version": "1.0"}, "entries": [{"uuid": "5A0C1E7B9D3F4A62B8E4C6D2F0A1B3C5",
        "creationDate": "2019-06-01T10:00:00Z", "timeZone": "Europe/Lisbon", "text": "Up the hill by tram.",
        "location": {"localityName": "Lisbon"}}]}
        """
}

/// One Markdown file of the manual.
private struct MarkdownPage {
    let path: String
    /// The lines outside code blocks.
    let prose: [String]
    /// The lines of `sh` blocks that start with the program's name.
    let examples: [String]

    init(path: String) throws {
        var prose: [String] = []
        var examples: [String] = []
        var openFence: String?
        let text: String = try String(contentsOfFile: path, encoding: .utf8)
        for line in text.components(separatedBy: "\n") {
            if line.hasPrefix("```") {
                openFence = openFence == nil ? line : nil
            } else if openFence == nil {
                prose.append(line)
            } else if openFence == "```sh" && line.hasPrefix("daybook ") {
                examples.append(line)
            }
        }
        self.path = path
        self.prose = prose
        self.examples = examples
    }

    static func all() throws -> [MarkdownPage] {
        let docs: String = Binary.projectFolder + "/docs/"
        var pages: [MarkdownPage] = [try MarkdownPage(path: Binary.projectFolder + "/README.md")]
        let names: [String] = try FileManager.default.contentsOfDirectory(atPath: docs)
        for name in names.sorted() where name.hasSuffix(".md") {
            pages.append(try MarkdownPage(path: docs + name))
        }
        return pages
    }

    var relativeLinks: [String] {
        // Every other piece between backticks is code, where brackets make no link.
        let pieces: [String] = prose.joined(separator: "\n").components(separatedBy: "`")
        var text = ""
        for index in pieces.indices where index % 2 == 0 {
            text += pieces[index]
        }
        var links: [String] = []
        let starts: [String] = text.components(separatedBy: "](")
        for start in starts.dropFirst() {
            let link: String = start.components(separatedBy: ")")[0]
            if !link.hasPrefix("http") { links.append(link) }
        }
        return links
    }

    /// The headings, named as GitHub names them.
    var anchors: [String] {
        var anchors: [String] = []
        for line in prose where line.hasPrefix("#") {
            var anchor = ""
            let title: String = line.trimmingCharacters(in: CharacterSet(charactersIn: "# "))
            for character in title.lowercased() {
                if character.isLetter || character.isNumber { anchor.append(character) }
                if character == " " || character == "-" { anchor += "-" }
            }
            anchors.append(anchor)
        }
        return anchors
    }
}
