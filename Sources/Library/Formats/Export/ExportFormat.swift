import DaybookModel
import DaybookSystem

/// Writes entries in one format. They arrive oldest first.
package protocol EntryWriter: AnyObject {
    func write(_ entry: Entry) throws
    /// For a format that `marksMatches`. They are sorted ranges of the title's and the body's UTF-8.
    func write(_ entry: Entry, titleMatches: [Range<Int>], bodyMatches: [Range<Int>]) throws
    /// Writes the ending and flushes.
    func finish() throws
}

extension EntryWriter {
    package func write(_ entry: Entry, titleMatches: [Range<Int>], bodyMatches: [Range<Int>]) throws {
        try write(entry)
    }
}

package enum ExportError: Fact, Equatable {
    case needsFolder(ExportFormat)
    /// The name promises a kind of file that Daybook does not write.
    case unwritable(suffix: String)

    package var kind: ErrorKind { .badInput }
}

/// The values of `export --format`.
package enum ExportFormat: String, CaseIterable, Sendable {
    case jsonl, json, markdown, jrnl, csv, html

    private static let bySuffix: [String: ExportFormat] = [
        "json": .json, "txt": .jrnl, "jrnl": .jrnl, "csv": .csv, "html": .html, "htm": .html,
    ]
    private static let unwritableSuffixes: Set<String> = [
        "md", "markdown", "org", "pdf", "doc", "docx", "odt", "rtf", "epub", "xls", "xlsx", "ods", "tsv", "xml", "enex",
        "yaml", "zip", "tar", "gz", "tgz", "xz", "zst", "db", "sqlite", "gpg", "age",
    ]

    /// The format that an output's name asks for: by its suffix, or a folder of notes for a folder.
    package init(forOutput path: String) throws {
        guard !path.closes(with: "/"), FileSystem.status(of: path)?.isFolder != true else {
            self = .markdown
            return
        }
        let suffix = FileSystem.name(of: path).parts(between: ".").dropFirst().last?.lowercased() ?? ""
        guard !Self.unwritableSuffixes.contains(suffix) else { throw ExportError.unwritable(suffix: suffix) }
        self = Self.bySuffix[suffix] ?? .jsonl
    }

    package var isFolder: Bool { self == .markdown }
    package var marksMatches: Bool { self == .html }

    /// `title` heads a page, and `query` is the search that chose the entries. Throws for a format that needs a folder.
    package func writer(
        to output: BufferedOutput, title: String? = nil, query: String? = nil, files: (any ExportedFiles)? = nil
    ) throws -> any EntryWriter {
        switch self {
        case .jsonl: JSONLinesWriter(output: output)
        case .json: JSONListWriter(output: output)
        case .jrnl: JrnlWriter(output: output)
        case .csv: try CSVWriter(output: output)
        case .html: try HTMLWriter(output: output, title: title, query: query, files: files)
        case .markdown: throw ExportError.needsFolder(self)
        }
    }

    /// For a format that `isFolder`. The folder must exist and be empty.
    package func writer(inFolder path: String, files: (any ExportedFiles)? = nil) -> any EntryWriter {
        MarkdownWriter(folder: path, files: files)
    }
}
