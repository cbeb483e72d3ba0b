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

    package var kind: ErrorKind { .badInput }
}

/// The values of `export --format`.
package enum ExportFormat: String, CaseIterable, Sendable {
    case jsonl, markdown, jrnl, csv, html

    package var isFolder: Bool { self == .markdown }
    package var marksMatches: Bool { self == .html }

    /// `query` is the search that chose the entries, if one did. Throws for a format that needs a folder.
    package func writer(to output: BufferedOutput, query: String? = nil) throws -> any EntryWriter {
        switch self {
        case .jsonl: JSONLinesWriter(output: output)
        case .jrnl: JrnlWriter(output: output)
        case .csv: try CSVWriter(output: output)
        case .html: try HTMLWriter(output: output, query: query)
        case .markdown: throw ExportError.needsFolder(self)
        }
    }

    /// For a format that `isFolder`. The folder must exist and be empty.
    package func writer(inFolder path: String) -> any EntryWriter {
        MarkdownWriter(folder: path)
    }
}
