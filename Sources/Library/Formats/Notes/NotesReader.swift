import DaybookModel
import DaybookSystem
import DaybookText

/// Markdown and plain text: a folder of notes, one note, or one file with a heading for each date.
struct NotesReader: EntryReader {
    let format: ImportFormat = .markdown
    let folder: NoteFolder
    let isFolder: Bool

    var formatName: String {
        folder.settings.isLogseq
            ? "Logseq graph"
            : folder.settings.isObsidian ? "Obsidian vault" : isFolder ? "folder of notes" : "Markdown or text"
    }

    func read(into run: ImportRun) throws {
        try run.read(folder.notes) { file, stream in try read(file, from: stream, into: run) }
        for file in folder.templates { run.notes.count(.templates, example: file.path) }
        run.notes.leaveBehind(folder.others)
    }

    private func read(_ file: InputFile, from stream: TextStream, into run: ImportRun) throws {
        let usesCRLF = try stream.peek(5).elementsEqual("---\r\n".utf8)
        let frontMatter = try FrontMatter(from: stream)
        if frontMatter.isBroken { run.notes.count(.brokenFrontMatter, example: stream.place(line: 1)) }
        let firstLine = stream.line
        if ExportedNote.recognises(frontMatter) {
            // The export wrote LF, so another program has converted every line of this file.
            let text = try usesCRLF ? stream.rest().withUnixLineEnds : stream.rest()
            return try run.add(at: file.name, line: firstLine) {
                try ExportedNote.record(frontMatter, text: text, file: file, run: run)
            }
        }
        let name = NoteName(file, in: folder.settings, dates: run.dates)
        let head = try stream.peek(TextStream.longestPiece)
        if isFolder && name.date == nil && frontMatter.fields.isEmpty && Self.isJrnl(file, head: head) {
            return try JrnlReader(files: []).read(stream, day: nil, into: run)
        }
        if let style = try sectionStyle(of: file, name: name, frontMatter: frontMatter, head: head) {
            return try DatedSections(file: file, frontMatter: frontMatter, style: style).read(stream, into: run)
        }
        let note = Note(file: file, name: name, frontMatter: frontMatter, text: try stream.rest().withUnixLineEnds)
        try run.add(at: file.name, line: firstLine) { try note.record(in: folder.settings, run: run) }
    }

    /// jrnl 1 wrote no brackets, and a Markdown note may well open with a time.
    private static func isJrnl(_ file: InputFile, head: ArraySlice<UInt8>) -> Bool {
        let layout = JrnlHeader.layout(ofFirstLine: head.firstLine)
        return layout == .bracketed || (layout == .bare && ["txt", "text"].contains(file.suffix))
    }

    /// Nil for a file that is one note, whatever dates it mentions.
    private func sectionStyle(of file: InputFile, name: NoteName, frontMatter: FrontMatter, head: ArraySlice<UInt8>)
        throws -> DateHeadings.Style?
    {
        let hasOwnDate = name.date != nil || frontMatter.hasDate
        guard !(isFolder && hasOwnDate), !folder.settings.isOutline(file), let found = try DateHeadings.survey(head)
        else {
            return nil
        }
        // Text from a pipe has no file time to fall back on.
        let isMention = found.followsProse && file.modified != nil
        return found.hasSeveral || !(hasOwnDate || isMention) ? found.style : nil
    }
}

extension ArraySlice<UInt8> {
    /// The start of the first line that is not blank.
    var firstLine: String { String(utf8: drop { $0 <= 0x20 }.prefix(1000).prefix { $0 != 0x0A && $0 != 0x0D }) }
}
